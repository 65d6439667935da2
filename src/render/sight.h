// What a camera sees through the occluder's holes, answered on the CPU.
#ifndef TUSI_RENDER_SIGHT_H
#define TUSI_RENDER_SIGHT_H

#include "render/frame.h"

/// It borrows all that it points to.
typedef struct sight {
    const camera *eye;
    const tusi_occluder *occluder;
    const tusi_occluder_hole *holes;
    int hole_count;
    const float *fades; ///< One for each wall, or NULL if none has faded.
} sight;

/// The first camera's, once the frame has its occluder, holes and fades.
sight sight_of(const frame *picture);

/// The share of a wall, 0 to 1, that is removed at a world point. 0 for the wall -1.
float sight_cut(const sight *view, int wall, const vec3 point);

#endif
