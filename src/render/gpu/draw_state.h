// Sets GL's fixed state through a cache, so that a frame repeats no call.
#ifndef TUSI_RENDER_GPU_DRAW_STATE_H
#define TUSI_RENDER_GPU_DRAW_STATE_H

#include "effects/queue.h"
#include "render/gpu/device.h"
#include "render/pixel_rect.h"

/// What GL is known to have. Starts zeroed, which is nothing.
typedef struct draw_state {
    bool known;
    bool depth_test, depth_write, greater, blending, culling, scissoring;
    pixel_rect scissor;
} draw_state;

/// Puts GL in a known state, after other code has changed it.
void draw_state_reset(draw_state *self);

void draw_state_set(draw_state *self, tusi_depth_state depth_state, bool blending, bool culling);

/// Limits drawing to `region`, or with NULL lifts the limit.
void draw_state_scissor(draw_state *self, const pixel_rect *region);

#endif
