// Draws frames with GLES 3. docs/architecture.md gives the order of a frame.
#ifndef TUSI_RENDER_RENDERER_H
#define TUSI_RENDER_RENDERER_H

#include "render/draw_list.h"
#include "render/light/dynamic_shadows.h"
#include "render/light/static_light.h"

/// A frame's passes may use `context` and `list`. They may leave any GL state behind but the
/// texture units from UNIT_COLOR up, the active unit and the uniform blocks. To fail, call
/// gpu_fail().
typedef struct renderer {
    draw_context context;
    draw_list list;
    frame_uniforms uniforms;
    static_light lights;
    dynamic_shadows shadows;
    tusi_queue queue;
    tusi_queue_entry entries[DRAW_LIST_MAX_ITEMS];
    int width, height; ///< Of the canvas.
} renderer;

/// Makes no GL call. `self` starts zeroed.
void renderer_init(renderer *self);

/// Drops every GL object, deleting them unless the context is `lost`. It can still draw afterwards.
void renderer_forget(renderer *self, bool lost);

/// Starts compiling what this frame needs. True once drawing it will not wait for the compiler.
bool renderer_prepare(renderer *self, const render_frame *frame);

/// Starts a canvas of this size.
void renderer_begin(renderer *self, int width, int height);

/// Draws into part of framebuffer 0. False on failure, which `context.device.error` names.
bool renderer_draw(renderer *self, const render_frame *frame, pixel_rect viewport);

#endif
