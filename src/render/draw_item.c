#include "render/draw_item.h"

draw_item draw_item_at(mesh *shape, const material *surface, const vec3 position, float yaw) {
    float sine = sinf(yaw);
    float cosine = cosf(yaw);
    return (draw_item){
        .transform = {{cosine, 0, -sine, 0},
                      {0, 1, 0, 0},
                      {sine, 0, cosine, 0},
                      {position[0], position[1], position[2], 1}},
        .tint = {1, 1, 1, 1},
        .mesh = shape,
        .material = surface,
        .wall = -1,
    };
}

void draw_item_bound(draw_item *item) {
    const tusi_box *local = &item->mesh->bounds;
    for (int row = 0; row < 3; row++) {
        float low = item->transform[3][row];
        float high = low;
        for (int column = 0; column < 3; column++) {
            float one = item->transform[column][row] * local->min[column];
            float other = item->transform[column][row] * local->max[column];
            low += glm_min(one, other);
            high += glm_max(one, other);
        }
        item->bounds.min[row] = low;
        item->bounds.max[row] = high;
    }
}

void box_include(tusi_box *box, const tusi_box *other) {
    for (int axis = 0; axis < 3; axis++) {
        box->min[axis] = glm_min(box->min[axis], other->min[axis]);
        box->max[axis] = glm_max(box->max[axis], other->max[axis]);
    }
}

float box_distance(const tusi_box *box, const vec3 point) {
    vec3 apart;
    for (int axis = 0; axis < 3; axis++)
        apart[axis] = point[axis] - glm_clamp(point[axis], box->min[axis], box->max[axis]);
    return glm_vec3_norm(apart);
}

bool frustum_sees_box(const tusi_frustum *frustum, const tusi_box *box, float margin) {
    float center[3], extent[3];
    for (int axis = 0; axis < 3; axis++) {
        center[axis] = (box->min[axis] + box->max[axis]) * 0.5F;
        extent[axis] = box->max[axis] - center[axis] + margin;
    }
    return tusi_frustum_sees(frustum, center, extent);
}

void color_from_hex(uint32_t hex, float gain, vec3 linear) {
    for (int i = 0; i < 3; i++) {
        float value = (float)((hex >> (16 - 8 * i)) & 255) / 255;
        linear[i] =
            gain * (value <= 0.04045F ? value / 12.92F : powf((value + 0.055F) / 1.055F, 2.4F));
    }
}
