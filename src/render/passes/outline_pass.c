#include "render/passes/outline_pass.h"

#include <string.h>

#include "effects/outline_gl.h"
#include "render/joint_bounds.h"
#include "render/passes/depth_copy.h"
#include "render/renderer.h"
#include "shaders.h"

struct outline_pass {
    tusi_outline settings;
    float pixel_ratio;
    int count;
    uint8_t places[TUSI_OUTLINE_IDS]; ///< By id: 1 more than its index in `objects`, or 0.
    tusi_outline_object objects[TUSI_OUTLINE_IDS - 1];
};

outline_pass *outline_pass_create(arena *memory) {
    return ARENA_NEW(memory, outline_pass, 1);
}

void outline_pass_select(outline_pass *pass, uint8_t id, uint32_t color, float opacity) {
    if (id == 0 || pass->places[id]) return;
    tusi_outline_object *object = &pass->objects[pass->count++];
    *object = (tusi_outline_object){.opacity = opacity};
    color_from_hex(color, 1, object->color);
    pass->places[id] = (uint8_t)pass->count;
}

static bool is_selected(const draw_item *item, const void *data) {
    return ((const outline_pass *)data)->places[item->id] != 0;
}

static bool can_hide(const draw_item *item, const void *data) {
    (void)data;
    return draw_item_is_solid(item);
}

/// Gives each object its bounds in view space, where a box is snug on screen, and then its id. An
/// object that has no item keeps id 0, and is ignored.
static void measure(outline_pass *pass, const render_frame *frame) {
    for (int i = 0; i < frame_item_total(frame); i++) {
        const draw_item *item = frame_item_at(frame, i);
        if (!is_selected(item, pass)) continue;
        tusi_outline_object *object = &pass->objects[pass->places[item->id] - 1];
        tusi_box box = joint_bounds_of_item(frame, item, frame->cameras[0].view);
        if (object->id) box_include(&box, &object->bounds);
        object->bounds = box;
        object->id = item->id;
    }
}

static void release(void *memory) {
    tusi_outline_gl_release(memory);
}

static bool draw_outline(renderer *self, const outline_pass *pass, const tusi_outline_plan *plan,
                         tusi_outline_gl *gl) {
    const camera *eye = self->context.eye;
    const int *area = plan->rectangle;
    pixel_rect region = {area[0], area[1], area[2], area[3]};
    tusi_outline_depth depth = {0};
    if (plan->needs_scene_depth && !self->context.frame->holes) {
        depth.texture = depth_copy_of(&self->context, region);
    } else if (plan->needs_scene_depth) {
        // The picture's own depth has the dither in it.
        if (!tusi_outline_gl_begin(gl, plan, TUSI_OUTLINE_OCCLUDERS)) return false;
        draw_list_draw_ids(&self->list, region, can_hide, NULL);
    }
    if (!tusi_outline_gl_begin(gl, plan, TUSI_OUTLINE_SELECTION)) return false;
    draw_list_draw_ids(&self->list, region, is_selected, pass);
    context_expose(&self->context, BUFFER_CUSTOM_DEPTH,
                   (buffer_part){tusi_outline_gl_custom_depth(gl), region, true});

    draw_record record = {.pass = "outline",
                          .camera = eye->name,
                          .mesh = "rectangle",
                          .shader = "outline",
                          .stage = TUSI_STAGE_OVERLAY,
                          .domain = TUSI_DOMAIN_TRANSPARENT,
                          .depth_state = TUSI_DEPTH_OFF,
                          .instances = 1,
                          .triangles = 1};
    bool wanted = true;
    for (int i = 0; i < plan->pass_count; i++) wanted &= context_count(&self->context, &record);
    return !wanted || tusi_outline_gl_draw(gl, plan, 0, depth.texture ? &depth : NULL);
}

static void run(renderer *self, void *data) {
    const render_frame *frame = self->context.frame;
    outline_pass *pass = data;
    measure(pass, frame);
    mat4 identity = GLM_MAT4_IDENTITY_INIT;
    pixel_rect whole = self->context.viewport;
    tusi_outline_view view = {identity[0],
                              self->context.eye->projection[0],
                              {whole.x, whole.y, whole.width, whole.height},
                              pass->pixel_ratio};
    tusi_outline_plan plan;
    if (!tusi_outline_prepare(&pass->settings, &view, pass->objects, pass->count, &plan)) return;
    tusi_outline_gl *gl = context_slot(&self->context, release, sizeof *gl);
    gl->source = glsl_outline;
    if (!draw_outline(self, pass, &plan, gl)) gpu_fail(&self->context.device, gl->error);
}

void outline_pass_begin(outline_pass *pass, render_frame *frame, tusi_outline settings,
                        float pixel_ratio) {
    pass->settings = settings;
    pass->pixel_ratio = pixel_ratio;
    pass->count = 0;
    memset(pass->places, 0, sizeof pass->places);
    frame_add_pass(frame, (frame_pass){.over = run, .data = pass});
}
