#include "render/joint_bounds.h"

void joint_bounds_include(tusi_box *boxes, const mesh *shape) {
    for (const vertex *at = shape->vertices; at < shape->vertices + shape->vertex_count; at++)
        for (int i = 0; i < COUNT_OF(at->weights) && at->weights[i]; i++)
            box_include_point(&boxes[at->joints[i]], at->position);
}

tusi_box joint_bounds_posed(const mesh *shape, const mat4 *joints, const mat4 transform) {
    tusi_box whole = BOX_EMPTY;
    for (int joint = 0; joint < shape->joint_count; joint++) {
        if (box_is_empty(&shape->joint_bounds[joint])) continue;
        mat4 posed;
        glm_mat4_mul((vec4 *)transform, (vec4 *)joints[joint], posed);
        const tusi_box limb = box_transform(&shape->joint_bounds[joint], posed);
        box_include(&whole, &limb);
    }
    return whole;
}

tusi_box joint_bounds_of_item(const render_frame *frame, const draw_item *item, const mat4 space) {
    mat4 placed;
    glm_mat4_mul((vec4 *)space, (vec4 *)item->transform, placed);
    if (!item->mesh->joint_bounds) return box_transform(&item->mesh->bounds, placed);
    return joint_bounds_posed(item->mesh, &frame->joints[item->first_joint], placed);
}
