// The order of one frame.
#include "render/renderer.h"

#include <string.h>

#include "render/frame_queue.h"
#include "render/gpu/texture_paint.h"
#include "shaders.h"

void renderer_init(renderer *self) {
    self->list.context = &self->context;
    self->context.quality = &qualities[QUALITY_FULL];
}

void renderer_forget(renderer *self, bool lost) {
    context_forget(&self->context, lost);
    light_map_free(&self->lights.map);
    memset(&self->lights, 0, sizeof self->lights);
    memset(&self->shadows, 0, sizeof self->shadows);
    memset(&self->uniforms, 0, sizeof self->uniforms);
    self->list.sprites.array = 0;
}

static void take(renderer *self, const render_frame *frame) {
    if (!self->context.device.generation) gpu_start(&self->context.device);
    self->context.frame = frame;
    self->context.eye = frame->cameras;
}

bool renderer_prepare(renderer *self, const render_frame *frame) {
    take(self, frame);
    gpu *device = &self->context.device;
    for (int i = 0; i < frame_item_total(frame); i++) {
        const draw_item *item = frame_item_at(frame, i);
        const char *source = draw_item_shader(item)->source;
        const bool on_top = item->layer == LAYER_UI && frame->camera_count > 1;
        self->context.eye = &frame->cameras[on_top];
        texture_request(device, item->material->texture);
        for (int j = 0; j < COUNT_OF(item->material->extra); j++)
            texture_request(device, item->material->extra[j]);
        program_request(device, source, item_variant(&self->context, item, 0, false));
        if (draw_item_shader(item)->twin) {
            program_request(device, draw_item_shader(item)->twin->source,
                            item_variant(&self->context, item, 0, false));
            program_request(device, item->material->shader->source,
                            item_variant(&self->context, item, 0, false));
        }
        if (item->wall >= 0 && frame->wall_fades)
            program_request(device, source, item_variant(&self->context, item, 0, true));
        if (draw_item_casts_shadow(item))
            program_request(device, source,
                            item_variant(&self->context, item, VARIANT_PASS_SHADOW, false));
        if (item->silhouette)
            program_request(device, source,
                            item_variant(&self->context, item, VARIANT_PASS_SILHOUETTE, false));
    }
    if (frame->sprite_count) program_request(device, glsl_sprite, 0);
    program_request(device, glsl_tone, 0);
    return programs_ready(device);
}

void renderer_begin(renderer *self, int width, int height) {
    if (!self->context.device.generation) gpu_start(&self->context.device);
    self->context.device.error[0] = '\0';
    self->context.stats = (render_stats){0};
    self->shadows.drawn_tiles = 0;
    if (self->context.observer) self->context.hooks->begin(self->context.observer);
    self->width = width;
    self->height = height;
}

static void paint_textures(renderer *self) {
    const render_frame *frame = self->context.frame;
    const material *last = NULL;
    const int first =
        self->lights.baked == frame->static_scene ? frame->static_scene->item_count : 0;
    for (int i = first; i < frame_item_total(frame); i++) {
        const material *surface = frame_item_at(frame, i)->material;
        if (surface == last) continue;
        last = surface;
        texture_paint(&self->context.device, surface->texture);
        for (int j = 0; j < COUNT_OF(surface->extra); j++)
            texture_paint(&self->context.device, surface->extra[j]);
    }
}

// Returns false if the camera sees nothing. For a later one, `seen` holds all that it does.
static bool list_camera(renderer *self, const tusi_queue *queue, int index, tusi_box *seen) {
    const render_frame *frame = self->context.frame;
    const int total = frame_item_total(frame);
    draw_list_begin(&self->list, 0);
    for (const tusi_queue_entry *entry = queue->entries; entry < queue->entries + queue->count;
         entry++) {
        if (entry->camera != index) continue;
        const bool first = !self->list.draw_count;
        tusi_box bounds = {0};
        if ((int)entry->id < total) {
            const draw_item *item = frame_item_at(frame, (int)entry->id);
            draw_list_add(&self->list, item, entry);
            bounds = item->bounds;
        } else {
            const sprite *quad = &frame->sprites[(int)entry->id - total];
            draw_list_add_sprite(&self->list, quad, entry);
            if (index) bounds = sprite_bounds(quad, self->context.eye);
        }
        if (first) *seen = bounds;
        if (index) box_include(seen, &bounds);
    }
    return self->list.draw_count > 0;
}

static void map_tones(renderer *self, bool over) {
    const target *hdr = &self->context.hdr;
    const render_atmosphere *atmosphere = &self->context.frame->atmosphere;
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    const draw_record record = {.pass = "tone",
                                .camera = self->context.eye->name,
                                .mesh = "screen",
                                .shader = "tone",
                                .stage = TUSI_STAGE_OVERLAY,
                                .domain = over ? TUSI_DOMAIN_TRANSPARENT : TUSI_DOMAIN_OPAQUE,
                                .depth_state = TUSI_DEPTH_OFF,
                                .instances = 1,
                                .triangles = 1};
    program *shading = program_use(&self->context.device, glsl_tone, 0);
    if (!shading || !context_count(&self->context, &record)) return;
    draw_state_set(&self->context.state, TUSI_DEPTH_OFF, over, false);
    glUniform2f(program_uniform(shading, "u_tone"), (over ? 1 : atmosphere->exposure) / hdr->gain,
                over ? 0 : atmosphere->vignette);
    glBindTexture(GL_TEXTURE_2D, hdr->color);
    gpu_fill(&self->context.device);
    glBindTexture(GL_TEXTURE_2D, 0);
}

// A later camera draws on nothing, within its own rectangle, and is blended over the picture.
static void draw_camera(renderer *self, const tusi_queue *queue, int index) {
    self->context.eye = &self->context.frame->cameras[index];
    tusi_box seen = {0};
    if (!list_camera(self, queue, index, &seen) && index) return;
    const pixel_rect port = self->context.viewport,
                     region =
                         index ? pixel_rect_of(self->context.eye->view_projection, port, &seen, 1)
                               : port;
    if (index) uniforms_upload(&self->uniforms, &self->context);

    const target *hdr = &self->context.hdr;
    const bool whole = region.width == hdr->width && region.height == hdr->height;

    glBindFramebuffer(GL_FRAMEBUFFER, hdr->framebuffer);
    glViewport(port.x, port.y, port.width, port.height);
    draw_state_set(&self->context.state, TUSI_DEPTH_LESS, false, true);
    vec4 background = {0};
    if (!index)
        glm_vec3_scale((float *)self->context.frame->atmosphere.fog_color, hdr->gain, background);
    glClearColor(background[0], background[1], background[2], !index);
    draw_state_scissor(&self->context.state, whole ? NULL : &region);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    draw_list_draw(&self->list, self->context.eye->view_projection);
    if (hdr->samples) target_copy(hdr, hdr->resolved, region, GL_COLOR_BUFFER_BIT);
    map_tones(self, index > 0);
}

bool renderer_draw(renderer *self, const render_frame *frame, pixel_rect viewport) {
    gpu *device = &self->context.device;
    if (frame->overflowed || frame->static_scene->overflowed || !frame->camera_count)
        gpu_fail(device, "The scene has too much to draw, or no camera.");
    // Only a later camera, which is blended over the first, needs alpha.
    target_fit(&self->context.hdr, device, self->width, self->height,
               self->context.quality->multisample, frame->camera_count > 1);
    if (device->error[0]) return false;
    take(self, frame);
    self->context.viewport = viewport;
    if (!self->context.state.known) context_reset_state(&self->context);
    draw_state_scissor(&self->context.state, NULL);
    draw_state_set(&self->context.state, TUSI_DEPTH_LESS, false, false);
    paint_textures(self);
    uniforms_upload_joints(&self->uniforms, &self->context);

    glEnable(GL_POLYGON_OFFSET_FILL);
    static_light_update(&self->lights, &self->list, &self->uniforms);
    if (device->error[0]) return false;
    dynamic_shadows_plan(&self->shadows, &self->context, &self->lights.map, &self->uniforms.block);
    uniforms_upload(&self->uniforms, &self->context);
    dynamic_shadows_draw(&self->shadows, &self->list, &self->uniforms.block);
    glDisable(GL_POLYGON_OFFSET_FILL);

    tusi_queue_begin(&self->queue, self->entries, COUNT_OF(self->entries));
    frame_queue_fill(&self->queue, frame);
    if (self->queue.dropped) gpu_fail(device, "The scene has too much to draw.");
    for (int i = 0; i < frame->pass_count; i++)
        if (frame->passes[i].before) frame->passes[i].before(self, frame->passes[i].data);
    draw_camera(self, &self->queue, 0);
    for (int i = 0; i < frame->pass_count; i++)
        if (frame->passes[i].over) frame->passes[i].over(self, frame->passes[i].data);
    if (self->context.observer) self->context.hooks->world(self->context.observer);
    if (frame->pass_count || self->context.observer) context_reset_state(&self->context);
    for (int i = 1; i < frame->camera_count; i++) draw_camera(self, &self->queue, i);

    // A tiled GPU then need not write these back to memory.
    static const GLenum spent[] = {GL_DEPTH_STENCIL_ATTACHMENT, GL_COLOR_ATTACHMENT0};
    glBindFramebuffer(GL_FRAMEBUFFER, self->context.hdr.framebuffer);
    glInvalidateFramebuffer(GL_FRAMEBUFFER, COUNT_OF(spent), spent);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    return !device->error[0];
}
