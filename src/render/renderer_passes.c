// What the renderer offers to hooks and passes.
#include <stdlib.h>

#include "render/draw_list.h"

void *renderer_slot(renderer *self, void (*release)(void *memory), size_t size) {
    struct renderer_slot *slot = self->slots;
    while (slot->release && slot->release != release)
        if (++slot == self->slots + RENDERER_MAX_SLOTS) __builtin_trap();
    if (!slot->release) *slot = (struct renderer_slot){release, calloc(1, size)};
    if (!slot->memory) __builtin_trap();
    return slot->memory;
}

void renderer_expose(renderer *self, renderer_buffer buffer, buffer_part part) {
    if (self->observer) self->hooks->buffer(self->observer, buffer, part);
}

void renderer_draw_ids(renderer *self, const mat4 view_projection, const mat4 cull,
                       bool (*wanted)(const draw_item *item, const void *data), const void *data) {
    const frame *picture = self->picture;
    const int still_count = picture->still->item_count;
    tusi_frustum frustums[2];
    tusi_frustum_from(&frustums[0], (const float *)view_projection);
    tusi_frustum_from(&frustums[1], (const float *)(cull ? cull : view_projection));
    self->device.in_use = NULL;
    draw_list_begin(self, VARIANT_PASS_ID);
    for (int i = 0; i < still_count + picture->item_count; i++) {
        const draw_item *item =
            i < still_count ? &picture->still->items[i] : &picture->items[i - still_count];
        if (self->eye->layers & TUSI_LAYER_BIT(item->layer) && wanted(item, data) &&
            frustum_sees_box(&frustums[1], &item->bounds, 0) &&
            frustum_sees_box(&frustums[0], &item->bounds, 0))
            draw_list_add(self, item, NULL);
    }
    draw_list_draw(self, view_projection);
}

typedef struct depth_copy {
    GLuint texture, framebuffer;
    int width, height;
} depth_copy;

static void release_depth_copy(void *memory) {
    depth_copy *copy = memory;
    glDeleteTextures(1, &copy->texture);
    glDeleteFramebuffers(1, &copy->framebuffer);
}

GLuint renderer_copy_depth(renderer *self, pixel_rect region) {
    depth_copy *copy = renderer_slot(self, release_depth_copy, sizeof *copy);
    const target *hdr = &self->hdr;
    if (copy->width != hdr->width || copy->height != hdr->height) {
        release_depth_copy(copy);
        *copy = (depth_copy){.width = hdr->width, .height = hdr->height};
        glGenTextures(1, &copy->texture);
        glBindTexture(GL_TEXTURE_2D, copy->texture);
        glTexStorage2D(GL_TEXTURE_2D, 1, hdr->depth_format, hdr->width, hdr->height);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
        glGenFramebuffers(1, &copy->framebuffer);
        glBindFramebuffer(GL_FRAMEBUFFER, copy->framebuffer);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_TEXTURE_2D,
                               copy->texture, 0);
    }
    glDisable(GL_SCISSOR_TEST);
    target_copy(hdr, copy->framebuffer, &region, 1, GL_DEPTH_BUFFER_BIT);
    return copy->texture;
}

pixel_rect pixel_rect_of(const mat4 view_projection, pixel_rect port, const tusi_box *box,
                         int margin) {
    vec4 clip;
    if (!clip_rectangle(view_projection, box, clip)) return (pixel_rect){0};
    int edges[4];
    for (int i = 0; i < 4; i++) {
        const float size = (float)(i & 1 ? port.height : port.width);
        const float edge = (clip[i] * 0.5F + 0.5F) * size + (float)(i < 2 ? -margin : margin + 1);
        edges[i] = (int)glm_clamp(edge, 0, size);
    }
    return (pixel_rect){port.x + edges[0], port.y + edges[1], edges[2] - edges[0],
                        edges[3] - edges[1]};
}

pixel_rect renderer_rect(const renderer *self, const tusi_box *box, int margin) {
    return pixel_rect_of(self->eye->view_projection, self->viewport, box, margin);
}
