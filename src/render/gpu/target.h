// The buffers that light is gathered in before tone mapping.
#ifndef TUSI_RENDER_GPU_TARGET_H
#define TUSI_RENDER_GPU_TARGET_H

#include "render/gpu/device.h"
#include "render/pixel_rect.h"

/// As large as the canvas, with the same coordinates. Starts zeroed.
typedef struct target {
    GLuint framebuffer; ///< Multisampled if `samples` is above 0.
    int width, height, samples;
    GLenum color_format, depth_format;
    float gain; ///< What light is stored times: 1, or less where colour has only 8 bits.
    GLuint resolved, color; ///< A single-sampled framebuffer, and its texture.
    GLuint buffers[2];
    bool multisample, alpha; ///< What was asked for.
} target;

/// Does nothing if it fits already. Without `alpha` it first tries packed floats, which have the
/// range of half floats in half the bytes. Then half floats, then 8 bits; false if none works.
bool target_fit(target *hdr, gpu *device, int width, int height, bool multisample, bool alpha);

/// Copies a rectangle of the target to the same place in another framebuffer, which stays bound
/// for drawing.
void target_copy(const target *hdr, GLuint framebuffer, pixel_rect part, GLbitfield buffers);

#endif
