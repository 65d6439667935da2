// A measure of free space that owes nothing to the code under test.
#ifndef TUSI_TESTS_WALKER_CHECKS_H
#define TUSI_TESTS_WALKER_CHECKS_H

#include "render/scenery.h"

/// Metres along the floor to the nearest wall or prop that a walker could not pass under.
static inline float room_around(const scenery *static_scene, const vec3 at) {
    float least = FLT_MAX;
    for (int i = -static_scene->prop_count; i < static_scene->wall_count; i++) {
        const tusi_box *box = i < 0 ? &static_scene->props[-1 - i] : &static_scene->walls[i];
        float x = fmaxf(fmaxf(box->min[0] - at[0], at[0] - box->max[0]), 0);
        float z = fmaxf(fmaxf(box->min[2] - at[2], at[2] - box->max[2]), 0);
        if (box->min[1] <= 1.5F) least = fminf(least, sqrtf(x * x + z * z));
    }
    return least;
}

#endif
