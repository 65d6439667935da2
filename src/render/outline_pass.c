#include "render/outline_pass.h"

#include <string.h>

#include "effects/outline_gl.h"
#include "render/crop.h"
#include "render/pose_bounds.h"
#include "shaders.h"

struct outline_pass {
    tusi_outline settings;
    float pixel_ratio;
    int count;
    uint8_t places[TUSI_OUTLINE_IDS]; ///< By id: 1 more than its index in `objects`, or 0.
    tusi_outline_object objects[TUSI_OUTLINE_IDS - 1];
    pose_bounds poses;
};

outline_pass *outline_pass_create(arena *memory) {
    outline_pass *pass = ARENA_NEW(memory, outline_pass, 1);
    pass->poses.memory = memory;
    return pass;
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
static void measure(outline_pass *pass, const frame *picture, const draw_item *items, int count) {
    for (const draw_item *item = items; item < items + count; item++) {
        if (!is_selected(item, pass)) continue;
        tusi_outline_object *object = &pass->objects[pass->places[item->id] - 1];
        tusi_box box = pose_bounds_in(&pass->poses, picture, item, picture->cameras[0].view);
        if (object->id) box_include(&box, &object->bounds);
        object->bounds = box;
        object->id = item->id;
    }
}

static void release(void *memory) {
    tusi_outline_gl_release(memory);
}

static bool draw(renderer *self, const outline_pass *pass, const tusi_outline_plan *plan,
                 tusi_outline_gl *gl) {
    const camera *eye = self->eye;
    const int *area = plan->rectangle;
    pixel_rect region = {area[0], area[1], area[2], area[3]};
    tusi_outline_depth depth = {0};
    if (plan->needs_scene_depth && self->picture->hole_count == 0) {
        depth.texture = renderer_copy_depth(self, region);
    } else if (plan->needs_scene_depth) {
        // The picture's own depth has the dither in it.
        if (!tusi_outline_gl_begin(gl, plan, TUSI_OUTLINE_OCCLUDERS)) return false;
        mat4 cull;
        crop_to_region(self, region, cull);
        renderer_draw_ids(self, eye->view_projection, cull, can_hide, NULL);
    }
    if (!tusi_outline_gl_begin(gl, plan, TUSI_OUTLINE_SELECTION)) return false;
    renderer_draw_ids(self, eye->view_projection, NULL, is_selected, pass);
    renderer_expose(self, BUFFER_CUSTOM_DEPTH,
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
    for (int i = 0; i < plan->pass_count; i++) wanted &= renderer_count(self, &record);
    return !wanted || tusi_outline_gl_draw(gl, plan, 0, depth.texture ? &depth : NULL);
}

static void run(renderer *self, const frame *picture, void *data) {
    outline_pass *pass = data;
    measure(pass, picture, picture->items, picture->item_count);
    if (picture->still) measure(pass, picture, picture->still->items, picture->still->item_count);
    mat4 identity = GLM_MAT4_IDENTITY_INIT;
    pixel_rect whole = self->viewport;
    tusi_outline_view view = {identity[0],
                              self->eye->projection[0],
                              {whole.x, whole.y, whole.width, whole.height},
                              pass->pixel_ratio};
    tusi_outline_plan plan;
    if (!tusi_outline_prepare(&pass->settings, &view, pass->objects, pass->count, &plan)) return;
    tusi_outline_gl *gl = renderer_slot(self, release, sizeof *gl);
    gl->source = glsl_outline;
    if (!draw(self, pass, &plan, gl)) gpu_fail(&self->device, gl->error);
}

void outline_pass_begin(outline_pass *pass, frame *picture, tusi_outline settings,
                        float pixel_ratio) {
    pass->settings = settings;
    pass->pixel_ratio = pixel_ratio;
    pass->count = 0;
    memset(pass->places, 0, sizeof pass->places);
    frame_add_pass(picture, (frame_pass){run, pass});
}
