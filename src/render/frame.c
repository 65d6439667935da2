#include "render/frame.h"

#include <stddef.h>
#include <string.h>

void frame_begin(frame *picture, float time) {
    // The arrays at the end come to most of a megabyte, and their counts say what is in use.
    memset(picture, 0, offsetof(frame, passes));
    picture->time = time;
    picture->occluder = tusi_occluder_defaults();
    picture->air = (atmosphere){
        .sun_direction = {0.36F, 0.8F, 0.48F},
        .sky_color = {0.16F, 0.18F, 0.24F},
        .ground_color = {0.07F, 0.06F, 0.06F},
        .fog_color = {0.01F, 0.012F, 0.02F},
        .fog_start = 100,
        .fog_end = 400,
        .exposure = 1,
    };
}

static bool has_room(frame *picture, int wanted, int capacity) {
    picture->overflowed |= wanted > capacity;
    return wanted <= capacity;
}

void frame_add_camera(frame *picture, camera eye) {
    if (!has_room(picture, picture->camera_count + 1, FRAME_MAX_CAMERAS)) return;
    picture->cameras[picture->camera_count++] = eye;
}

void frame_add(frame *picture, draw_item item) {
    if (!has_room(picture, picture->item_count + 1, FRAME_MAX_ITEMS)) return;
    draw_item_bound(&item);
    picture->items[picture->item_count++] = item;
}

void frame_add_sprite(frame *picture, sprite quad) {
    if (!has_room(picture, picture->sprite_count + 1, FRAME_MAX_SPRITES)) return;
    picture->sprites[picture->sprite_count++] = quad;
}

void frame_add_pass(frame *picture, frame_pass pass) {
    if (!has_room(picture, picture->pass_count + 1, FRAME_MAX_PASSES)) return;
    picture->passes[picture->pass_count++] = pass;
}

int frame_add_joints(frame *picture, int count) {
    int first = picture->joint_count;
    // On overflow the caller still gets room to write in. The frame is not drawn.
    if (!has_room(picture, first + count, FRAME_MAX_JOINTS)) return 0;
    picture->joint_count += count;
    return first;
}
