// The order of one frame.
#include <stdlib.h>
#include <string.h>

#include "render/draw_list.h"
#include "render/lighting.h"
#include "render/sprites.h"
#include "shaders.h"

#define BACKDROP_BIAS 1000 // Metres: farther than any camera sees.

void renderer_init(renderer *self) {
    self->uniforms = ARENA_NEW(&self->memory, frame_uniforms, 1);
    self->lighting = ARENA_NEW(&self->memory, lighting, 1);
    self->list = ARENA_NEW(&self->memory, draw_list, 1);
    self->sprites = ARENA_NEW(&self->memory, sprite_batch, 1);
    self->history = ARENA_NEW(&self->memory, damage_history, 1);
}

void renderer_forget(renderer *self, bool lost) {
    for (int i = 0; i < RENDERER_MAX_SLOTS; i++) {
        if (self->slots[i].release && !lost) self->slots[i].release(self->slots[i].memory);
        free(self->slots[i].memory);
    }
    memset(self->slots, 0, sizeof self->slots);
    gpu_stop(&self->device, lost);
    light_map_free(&self->lighting->map);
    memset(&self->hdr, 0, sizeof self->hdr);
    memset(self->lighting, 0, sizeof *self->lighting);
    memset(self->uniforms, 0, sizeof *self->uniforms);
    memset(self->history, 0, sizeof *self->history);
    self->state.known = false;
    self->sprites->array = 0;
}

void renderer_free(renderer *self) {
    renderer_forget(self, false);
    arena_free(&self->memory);
}

bool renderer_count(renderer *self, const draw_record *record) {
    if (self->observer && !self->hooks->draw(self->observer, record)) return false;
    self->draw_calls++;
    self->triangles += record->triangles;
    return true;
}

// Scenery comes first, then the frame's own items.
static const draw_item *item_at(const frame *picture, int index) {
    const int still_count = picture->still->item_count;
    return index < still_count ? &picture->still->items[index]
                               : &picture->items[index - still_count];
}

static int item_total(const frame *picture) {
    return picture->still->item_count + picture->item_count;
}

static void take(renderer *self, const frame *picture) {
    if (!self->device.generation) gpu_start(&self->device);
    self->picture = picture;
    self->eye = picture->cameras;
}

bool renderer_prepare(renderer *self, const frame *picture) {
    take(self, picture);
    gpu *device = &self->device;
    for (int i = 0; i < item_total(picture); i++) {
        const draw_item *item = item_at(picture, i);
        const char *source = item_shader(item)->source;
        const bool on_top = item->layer == LAYER_UI && picture->camera_count > 1;
        self->eye = &picture->cameras[on_top];
        texture_request(device, item->material->texture);
        for (int j = 0; j < COUNT_OF(item->material->extra); j++)
            texture_request(device, item->material->extra[j]);
        program_request(device, source, item_variant(self, item, 0, false));
        if (item_shader(item)->twin) {
            program_request(device, item_shader(item)->twin->source,
                            item_variant(self, item, 0, false));
            program_request(device, item->material->shader->source,
                            item_variant(self, item, 0, false));
        }
        if (item->wall >= 0 && picture->fades)
            program_request(device, source, item_variant(self, item, 0, true));
        if (casts_shadow(item))
            program_request(device, source, item_variant(self, item, VARIANT_PASS_SHADOW, false));
        if (item->silhouette)
            program_request(device, source,
                            item_variant(self, item, VARIANT_PASS_SILHOUETTE, false));
    }
    if (picture->sprite_count) program_request(device, glsl_sprite, 0);
    program_request(device, glsl_tone, 0);
    return programs_ready(device);
}

void renderer_begin(renderer *self, int width, int height) {
    if (!self->device.generation) gpu_start(&self->device);
    self->device.error[0] = '\0';
    self->draw_calls = self->triangles = 0;
    self->lighting->drawn_tiles = 0;
    if (self->observer) self->hooks->begin(self->observer);
    self->width = width;
    self->height = height;
}

static void paint_textures(renderer *self) {
    const frame *picture = self->picture;
    const material *last = NULL;
    const int first = self->lighting->baked == picture->still ? picture->still->item_count : 0;
    for (int i = first; i < item_total(picture); i++) {
        const material *surface = item_at(picture, i)->material;
        if (surface == last) continue;
        last = surface;
        texture_paint(&self->device, surface->texture);
        for (int j = 0; j < COUNT_OF(surface->extra); j++)
            texture_paint(&self->device, surface->extra[j]);
    }
}

static void submit_item(tusi_queue *queue, const frame *picture, int index) {
    const draw_item *item = item_at(picture, index);
    tusi_queue_item entry = {.id = (uint32_t)index,
                             .layer = (int)item->layer,
                             .stage = item->stage,
                             .domain = item_shader(item)->domain,
                             .depth_bias = item->material->backdrop ? BACKDROP_BIAS : 0};
    for (int axis = 0; axis < 3; axis++) {
        entry.center[axis] = (item->bounds.min[axis] + item->bounds.max[axis]) * 0.5F;
        entry.extent[axis] = item->bounds.max[axis] - entry.center[axis];
    }
    if (entry.domain == TUSI_DOMAIN_OPAQUE && item_fade(picture, item) > 0)
        entry.domain = TUSI_DOMAIN_MASK;
    if (entry.domain == TUSI_DOMAIN_TRANSPARENT && entry.stage < TUSI_STAGE_BLENDED)
        entry.stage = TUSI_STAGE_BLENDED;
    tusi_queue_submit(queue, &entry);
    if (!item->silhouette || !picture->occluder.mode || picture->occluder.silhouette <= 0) return;
    entry.stage = TUSI_STAGE_SILHOUETTE;
    entry.domain = TUSI_DOMAIN_TRANSPARENT;
    tusi_queue_submit(queue, &entry);
}

static void submit_scenery(tusi_queue *queue, const frame *picture) {
    const scenery *still = picture->still;
    for (int first = 0; first < still->item_count; first += SCENERY_RUN) {
        bool seen = false;
        for (int i = 0; i < queue->camera_count && !seen; i++)
            seen =
                frustum_sees_box(&queue->cameras[i].frustum, &still->runs[first / SCENERY_RUN], 0);
        for (int i = first; seen && i < glm_imin(first + SCENERY_RUN, still->item_count); i++)
            submit_item(queue, picture, i);
    }
}

static void fill_queue(renderer *self, tusi_queue *queue) {
    const frame *picture = self->picture;
    tusi_queue_begin(queue, self->list->entries, DRAW_LIST_MAX_ITEMS);
    for (const camera *eye = picture->cameras; eye < picture->cameras + picture->camera_count;
         eye++)
        tusi_queue_add_camera(queue, (const float *)eye->view, (const float *)eye->projection,
                              eye->layers);
    const int total = item_total(picture);
    submit_scenery(queue, picture);
    for (int i = picture->still->item_count; i < total; i++) submit_item(queue, picture, i);
    for (int i = 0; i < picture->sprite_count; i++) {
        const sprite *quad = &picture->sprites[i];
        const float reach = glm_max(quad->size[0], quad->size[1]) * 1.42F;
        // What lies on the ground is under whatever stands on it.
        tusi_queue_item entry = {.id = (uint32_t)(total + i),
                                 .layer = (int)quad->layer,
                                 .stage = quad->overlay ? TUSI_STAGE_OVERLAY : TUSI_STAGE_BLENDED,
                                 .domain = TUSI_DOMAIN_TRANSPARENT,
                                 .extent = {reach, reach, reach},
                                 .depth_bias = quad->flat ? reach : 0};
        memcpy(entry.center, quad->position, sizeof entry.center);
        tusi_queue_submit(queue, &entry);
    }
    if (!picture->unsorted) tusi_queue_sort(queue);
    if (queue->dropped) gpu_fail(&self->device, "The scene has too much to draw.");
}

// Returns false if the camera sees nothing. For a later one, `seen` holds all that it does.
static bool list_camera(renderer *self, const tusi_queue *queue, int index, tusi_box *seen) {
    const frame *picture = self->picture;
    const int total = item_total(picture);
    draw_list_begin(self, 0);
    for (const tusi_queue_entry *entry = queue->entries; entry < queue->entries + queue->count;
         entry++) {
        if (entry->camera != index) continue;
        const bool first = !self->list->draw_count;
        tusi_box bounds = {0};
        if ((int)entry->id < total) {
            const draw_item *item = item_at(picture, (int)entry->id);
            draw_list_add(self, item, entry);
            bounds = item->bounds;
        } else {
            const sprite *quad = &picture->sprites[(int)entry->id - total];
            draw_list_add_sprite(self, quad, entry);
            if (index) bounds = sprite_bounds(quad, self->eye);
        }
        if (first) *seen = bounds;
        if (index) box_include(seen, &bounds);
    }
    return self->list->draw_count > 0;
}

static void map_tones(renderer *self, bool over) {
    const target *hdr = &self->hdr;
    const atmosphere *air = &self->picture->air;
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    const draw_record record = {.pass = "tone",
                                .camera = self->eye->name,
                                .mesh = "screen",
                                .shader = "tone",
                                .stage = TUSI_STAGE_OVERLAY,
                                .domain = over ? TUSI_DOMAIN_TRANSPARENT : TUSI_DOMAIN_OPAQUE,
                                .depth_state = TUSI_DEPTH_OFF,
                                .instances = 1,
                                .triangles = 1};
    program *shading = program_use(&self->device, glsl_tone, 0);
    if (!shading || !renderer_count(self, &record)) return;
    draw_state_set(&self->state, TUSI_DEPTH_OFF, over, false);
    glUniform2f(program_uniform(shading, "u_tone"), (over ? 1 : air->exposure) / hdr->gain,
                over ? 0 : air->vignette);
    glBindTexture(GL_TEXTURE_2D, hdr->color);
    gpu_fill(&self->device);
    glBindTexture(GL_TEXTURE_2D, 0);
}

// A later camera draws on nothing, within its own rectangle, and is blended over the picture.
static void draw_camera(renderer *self, const tusi_queue *queue, int index) {
    self->eye = &self->picture->cameras[index];
    tusi_box seen = {0};
    if (!list_camera(self, queue, index, &seen) && index) return;
    const pixel_rect port = self->viewport, region = index ? renderer_rect(self, &seen, 1) : port;
    if (index) uniforms_upload(self);

    const target *hdr = &self->hdr;
    const damage *changed = self->list->changed = index ? NULL : damage_find(self);
    const damage parts = changed ? *changed : (damage){1, {region}};
    const bool whole = !changed && region.width == hdr->width && region.height == hdr->height;

    glBindFramebuffer(GL_FRAMEBUFFER, hdr->framebuffer);
    glViewport(port.x, port.y, port.width, port.height);
    draw_state_set(&self->state, TUSI_DEPTH_LESS, false, true);
    vec4 background = {0};
    if (!index) glm_vec3_scale((float *)self->picture->air.fog_color, hdr->gain, background);
    glClearColor(background[0], background[1], background[2], !index);
    for (int i = 0; i < parts.count; i++) {
        draw_state_scissor(&self->state, whole ? NULL : &parts.rects[i]);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    }
    draw_list_draw(self, self->eye->view_projection);
    draw_state_scissor(&self->state, whole ? NULL : &region);
    if (hdr->samples)
        target_copy(hdr, hdr->resolved, parts.rects, parts.count, GL_COLOR_BUFFER_BIT);
    map_tones(self, index > 0);
}

void renderer_reset_state(renderer *self) {
    draw_state_reset(&self->state);
    self->device.in_use = NULL;
}

bool renderer_draw(renderer *self, const frame *picture, pixel_rect viewport) {
    gpu *device = &self->device;
    if (picture->overflowed || picture->still->overflowed || !picture->camera_count)
        gpu_fail(device, "The scene has too much to draw, or no camera.");
    // Only a later camera, which is blended over the first, needs alpha.
    target_fit(&self->hdr, device, self->width, self->height, self->multisample,
               picture->camera_count > 1);
    if (device->error[0]) return false;
    take(self, picture);
    self->viewport = viewport;
    if (!self->state.known) renderer_reset_state(self);
    draw_state_scissor(&self->state, NULL);
    draw_state_set(&self->state, TUSI_DEPTH_LESS, false, false);
    paint_textures(self);
    uniforms_upload_textures(self);

    glEnable(GL_POLYGON_OFFSET_FILL);
    lighting_update(self);
    if (device->error[0]) return false;
    movers_plan(self);
    uniforms_upload(self);
    movers_draw(self);
    glDisable(GL_POLYGON_OFFSET_FILL);

    tusi_queue queue;
    fill_queue(self, &queue);
    draw_camera(self, &queue, 0);
    for (int i = 0; i < picture->pass_count; i++)
        picture->passes[i].run(self, picture, picture->passes[i].data);
    if (self->observer) self->hooks->world(self->observer);
    if (picture->pass_count || self->observer) renderer_reset_state(self);
    for (int i = 1; i < picture->camera_count; i++) draw_camera(self, &queue, i);

    // A tiled GPU then need not write these back to memory. A steady picture keeps its samples,
    // since SwiftShader may resolve them all when it is asked for a rectangle.
    static const GLenum spent[] = {GL_DEPTH_STENCIL_ATTACHMENT, GL_COLOR_ATTACHMENT0};
    glBindFramebuffer(GL_FRAMEBUFFER, self->hdr.framebuffer);
    glInvalidateFramebuffer(GL_FRAMEBUFFER, picture->steady ? 1 : 2, spent);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    return !device->error[0];
}
