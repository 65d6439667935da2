#include "render/sight.h"

sight sight_of(const frame *picture) {
    return (sight){picture->cameras, &picture->occluder, picture->holes, picture->hole_count,
                   picture->fades};
}

float sight_cut(const sight *view, int wall, const vec3 point) {
    if (wall < 0 || !view->fades || view->fades[wall] == 0) return 0;
    vec4 clip = {point[0], point[1], point[2], 1};
    glm_mat4_mulv((vec4 *)view->eye->view_projection, clip, clip);
    if (clip[3] <= 0) return 0;
    vec3 seen = {clip[0] / clip[3], clip[1] / clip[3], clip[3]};
    float aspect = view->eye->projection[1][1] / view->eye->projection[0][0];
    float cut = 0;
    for (int i = 0; i < view->hole_count; i++) {
        cut = glm_max(cut, tusi_occluder_cut(view->occluder, aspect, &view->holes[i], seen));
    }
    return cut * view->fades[wall];
}
