#include "render/pose_bounds.h"

/// A skinned vertex is a weighted mean of points in its joints' boxes, so their union holds it.
typedef struct joint_boxes {
    const mesh *shape;
    struct joint_boxes *next;
    bool too_many, used[POSE_BOUNDS_JOINTS];
    tusi_box boxes[POSE_BOUNDS_JOINTS];
} joint_boxes;

static const joint_boxes *boxes_of(pose_bounds *cache, const mesh *shape) {
    for (const joint_boxes *known = cache->known; known; known = known->next)
        if (known->shape == shape) return known;
    joint_boxes *made = ARENA_NEW(cache->memory, joint_boxes, 1);
    made->shape = shape;
    made->next = cache->known;
    cache->known = made;
    for (int i = 0; i < shape->vertex_count; i++) {
        const vertex *point = &shape->vertices[i];
        const float *at = point->position;
        for (int k = 0; k < 4 && point->weights[k]; k++) {
            int joint = point->joints[k];
            made->too_many = joint >= POSE_BOUNDS_JOINTS;
            if (made->too_many) return made;
            tusi_box box = {{at[0], at[1], at[2]}, {at[0], at[1], at[2]}};
            if (made->used[joint]) box_include(&box, &made->boxes[joint]);
            made->boxes[joint] = box;
            made->used[joint] = true;
        }
    }
    return made;
}

static tusi_box transformed(const tusi_box *box, mat4 first, mat4 second) {
    mesh shape = {.bounds = *box};
    draw_item item = {.mesh = &shape};
    glm_mat4_mul(second, first, item.transform);
    draw_item_bound(&item);
    return item.bounds;
}

tusi_box pose_bounds_in(pose_bounds *cache, const frame *picture, const draw_item *item,
                        const mat4 space) {
    tusi_box all = transformed(&item->mesh->bounds, (vec4 *)item->transform, (vec4 *)space);
    if (!item->mesh->skinned) return all;
    const joint_boxes *joints = boxes_of(cache, item->mesh);
    mat4 placed;
    glm_mat4_mul((vec4 *)space, (vec4 *)item->transform, placed);
    bool any = false;
    for (int joint = 0; joint < POSE_BOUNDS_JOINTS && !joints->too_many; joint++) {
        if (!joints->used[joint]) continue;
        tusi_box box = transformed(&joints->boxes[joint],
                                   (vec4 *)picture->joints[item->first_joint + joint], placed);
        if (any) box_include(&box, &all);
        all = box;
        any = true;
    }
    return all;
}
