// A colour texture and a depth texture to draw into, off the canvas.
#ifndef TUSI_RENDER_GPU_TARGET_H
#define TUSI_RENDER_GPU_TARGET_H

#include "render/gpu/device.h"

/// Single-sampled, with 8 bits a channel as the canvas has. Starts zeroed.
typedef struct target {
    GLuint framebuffer, color, depth;
    int width, height;
} target;

/// Binds it, with at least this size. It is kept a little larger, so that a moving rectangle seldom
/// reallocates it, but not much: a tiled GPU stores all of it. Changes texture unit 0.
void target_bind(target *self, gpu *device, int width, int height);

#endif
