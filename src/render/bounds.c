#include "render/bounds.h"

// cglm keeps a box as two corners, as tusi_box does.
static vec3 *corners_of(const tusi_box *box) {
    return (vec3 *)box;
}

void box_include(tusi_box *box, const tusi_box *other) {
    glm_aabb_merge(corners_of(box), corners_of(other), corners_of(box));
}

void box_include_point(tusi_box *box, const vec3 point) {
    glm_vec3_minv(box->min, (float *)point, box->min);
    glm_vec3_maxv(box->max, (float *)point, box->max);
}

tusi_box box_transform(const tusi_box *box, const mat4 transform) {
    tusi_box moved = {0};
    glm_aabb_transform(corners_of(box), (vec4 *)transform, corners_of(&moved));
    return moved;
}

float box_distance(const tusi_box *box, const vec3 point) {
    vec3 apart;
    for (int axis = 0; axis < 3; axis++)
        apart[axis] = point[axis] - glm_clamp(point[axis], box->min[axis], box->max[axis]);
    return glm_vec3_norm(apart);
}

void box_center_extent(const tusi_box *box, vec3 center, vec3 extent) {
    glm_aabb_center(corners_of(box), center);
    glm_vec3_sub((float *)box->max, center, extent);
}

bool frustum_sees_box(const tusi_frustum *frustum, const tusi_box *box, float margin) {
    vec3 center, extent;
    box_center_extent(box, center, extent);
    glm_vec3_adds(extent, margin, extent);
    return tusi_frustum_sees(frustum, center, extent);
}
