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

static void add_blot(render_frame *frame, const vec3 at, float radius, float cover, layer on) {
    frame_add_sprite(frame, (sprite){.position = {at[0], at[1] + 0.02F, at[2]},
                                     .size = {radius, radius},
                                     .cover = cover,
                                     .shape = SPRITE_GLOW,
                                     .layer = on,
                                     .flat = true});
}

/// A wide, faint shadow under the body, and a tight one under each foot that is on the ground.
static void add_contact(render_frame *frame, const gait *walker, layer on, float strength) {
    add_blot(frame, walker->position, 0.7F, 0.6F * strength, on);
    for (int side = 0; side < 2; side++) {
        const gait_foot *foot = &walker->feet[side];
        vec3 at = {foot->side + (side ? -GAIT_FOOT_SPREAD : GAIT_FOOT_SPREAD), 0,
                   foot->ahead + 0.05F};
        glm_vec3_rotate(at, walker->heading, GLM_YUP);
        glm_vec3_add(at, (float *)walker->position, at);
        add_blot(frame, at, 0.3F, 0.9F * strength * (1 - sinf(GLM_PIf * foot->swing)), on);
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
        add_contact(frame, walker, look.layer, contact);
    }
    return look.first_joint;
}
