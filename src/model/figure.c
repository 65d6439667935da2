// Adds any walking model to a frame.
#include "model/model.h"

#include "render/joint_bounds.h"

draw_item figure_look(const gait *walker) {
    draw_item look = draw_item_at(NULL, NULL, walker->position, walker->heading);
    look.stage = TUSI_STAGE_FIGURE;
    return look;
}

tusi_box figure_bounds(const model *figure, const gait *walker) {
    const draw_item look = figure_look(walker);
    return box_transform(&figure->bounds, look.transform);
}

void figure_measure_joints(arena *memory, model *figure) {
    tusi_box *boxes = ARENA_NEW(memory, tusi_box, figure->joint_count);
    for (int i = 0; i < figure->joint_count; i++) boxes[i] = BOX_EMPTY;
    for (int i = 0; i < figure->part_count; i++) {
        mesh *shape = figure->parts[i].mesh;
        joint_bounds_include(boxes, shape);
        shape->joint_bounds = boxes;
        shape->joint_count = figure->joint_count;
    }
}

int figure_draw(render_frame *frame, const model *figure, const gait *walker, draw_item look,
                float contact) {
    look.first_joint = frame_add_joints(frame, figure->joint_count);
    figure->pose(figure, walker, frame->time, &frame->joints[look.first_joint]);
    for (int i = 0; i < figure->part_count; i++) {
        model_part *part = &figure->parts[i];
        draw_item item = look;
        item.mesh = part->mesh;
        item.material = part->material;
        glm_vec4_mul(look.tint, part->tint, item.tint);
        frame_add(frame, item);
    }
    if (contact > 0.0F) {
        const float *at = walker->position;
        frame_add_sprite(frame, (sprite){.position = {at[0], at[1] + 0.02F, at[2]},
                                         .size = {0.7F, 0.7F},
                                         .cover = 0.7F * contact,
                                         .shape = SPRITE_GLOW,
                                         .layer = look.layer,
                                         .flat = true});
    }
    return look.first_joint;
}
