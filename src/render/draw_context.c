#include "render/draw_context.h"

#include <stdlib.h>
#include <string.h>

tusi_view context_view(const draw_context *context, float pixel_ratio) {
    const pixel_rect port = context->viewport;
    tusi_view view = {.viewport = {port.x, port.y, port.width, port.height},
                      .pixel_ratio = pixel_ratio};
    memcpy(view.view, context->eye->view, sizeof view.view);
    memcpy(view.projection, context->eye->projection, sizeof view.projection);
    return view;
}

void context_forget(draw_context *context, bool lost) {
    for (int i = 0; i < DRAW_CONTEXT_MAX_SLOTS; i++) {
        const struct context_slot slot = context->slots[i];
        if (slot.release && !lost) slot.release(slot.memory);
        free(slot.memory);
    }
    memset(context->slots, 0, sizeof context->slots);
    memset(context->failed, 0, sizeof context->failed);
    gpu_stop(&context->device, lost);
    context->state.known = false;
}

void *context_slot(draw_context *context, void (*release)(void *memory), size_t size) {
    struct context_slot *slot = context->slots;
    while (slot->release && slot->release != release)
        if (++slot == context->slots + DRAW_CONTEXT_MAX_SLOTS) __builtin_trap();
    if (!slot->release) *slot = (struct context_slot){release, calloc(1, size)};
    if (!slot->memory) __builtin_trap();
    return slot->memory;
}

void context_reset_state(draw_context *context) {
    draw_state_reset(&context->state);
    context->device.in_use = NULL;
}

bool context_count(draw_context *context, const draw_record *record) {
    if (context->observer && !context->hooks->draw(context->observer, record)) return false;
    context->stats.draw_calls++;
    context->stats.triangles += record->triangles;
    return true;
}

void context_expose(draw_context *context, renderer_buffer buffer, buffer_part part) {
    if (context->observer) context->hooks->buffer(context->observer, buffer, part);
}
