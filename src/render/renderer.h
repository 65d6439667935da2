// Draws frames with GLES 3. docs/architecture.md gives the order of a frame.
#ifndef TUSI_RENDER_RENDERER_H
#define TUSI_RENDER_RENDERER_H

#include "render/draw_list.h"
#include "render/gpu/target.h"
#include "render/light/dynamic_shadows.h"
#include "render/light/static_light.h"

/// A frame's passes may use `context` and `list`. One that sets GL's fixed state or a program by
/// itself ends with context_reset_state(). To fail, call gpu_fail().
typedef struct renderer {
    dynamic_shadows shadows;
    frame_uniforms uniforms;
    draw_list list;
    tusi_queue_entry entries[DRAW_LIST_MAX_ITEMS];
    static_light lights;
    tusi_queue queue;
    draw_context context;

    bool canvas_cleared;
} renderer;

/// Makes no GL call. `self` starts zeroed.
void renderer_init(renderer *self);

/// Drops every GL object, deleting them unless the context is `lost`. It can still draw afterwards.
void renderer_forget(renderer *self, bool lost);

/// Makes `frame` and its main camera the ones being drawn.
void renderer_take(renderer *self, const render_frame *frame);

/// Starts a picture, which one or two calls of renderer_draw() then fill.
void renderer_begin(renderer *self);

/// Draws the shadows of the frame that the second renderer_draw() will get. Called before the
/// first, it keeps the second from leaving the canvas. False on failure.
bool renderer_draw_ahead(renderer *self, const render_frame *frame, pixel_rect viewport);

/// Draws the part `shown` of `viewport` into framebuffer 0. The first call of a picture may touch
/// the rest too. False on failure, which `context.device.error` names.
bool renderer_draw(renderer *self, const render_frame *frame, pixel_rect viewport,
                   pixel_rect shown);

/// For a pass: draws `region` of the main camera's picture into a target, whose first pixel then
/// stands for the region's corner. Only the first `entry_count` entries of the queue are drawn.
void renderer_draw_offscreen(renderer *self, target *into, pixel_rect region, int entry_count);

#endif
