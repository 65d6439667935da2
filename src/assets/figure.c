// Adds any walking model to a frame.
#include "assets/model.h"

draw_item figure_look(const gait *walker) {
    draw_item look = draw_item_at(NULL, NULL, walker->position, walker->heading);
    look.stage = TUSI_STAGE_FIGURE;
    return look;
}

tusi_box figure_bounds(const model *figure, const gait *walker) {
    mesh standing = {.bounds = figure->bounds};
    draw_item item = draw_item_at(&standing, NULL, walker->position, walker->heading);
    draw_item_bound(&item);
    return item.bounds;
}

int figure_draw(frame *picture, const model *figure, const gait *walker, draw_item look,
                float contact) {
    look.first_joint = frame_add_joints(picture, figure->joint_count);
    figure->pose(figure, walker, picture->time, &picture->joints[look.first_joint]);
    for (int i = 0; i < figure->part_count; i++) {
        model_part *part = &figure->parts[i];
        draw_item item = look;
        item.mesh = part->mesh;
        item.material = part->material;
        glm_vec4_mul(look.tint, part->tint, item.tint);
        frame_add(picture, item);
    }
    if (contact > 0.0F) {
        const float *at = walker->position;
        frame_add_sprite(picture, (sprite){.position = {at[0], at[1] + 0.02F, at[2]},
                                           .size = {0.7F, 0.7F},
                                           .cover = 0.7F * contact,
                                           .shape = SPRITE_GLOW,
                                           .layer = look.layer,
                                           .flat = true});
    }
    return look.first_joint;
}
