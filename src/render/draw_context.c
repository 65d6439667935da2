#include "render/draw_context.h"

#include <stdlib.h>
#include <string.h>

void context_forget(draw_context *context, bool lost) {
    for (int i = 0; i < DRAW_CONTEXT_MAX_SLOTS; i++) {
        const struct context_slot slot = context->slots[i];
        if (slot.release && !lost) slot.release(slot.memory);
        free(slot.memory);
    }
    memset(context->slots, 0, sizeof context->slots);
    memset(&context->hdr, 0, sizeof context->hdr);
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
