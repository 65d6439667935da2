// A copy of the main camera's depth that a pass can read.
#ifndef TUSI_RENDER_PASSES_DEPTH_COPY_H
#define TUSI_RENDER_PASSES_DEPTH_COPY_H

#include "render/draw_context.h"

/// Copies the depth within `region` to an unfiltered texture, and returns it. Texel (0, 0) is the
/// canvas's corner. Changes unit 0 and the framebuffer, and turns off the scissor test.
GLuint depth_copy_of(draw_context *context, pixel_rect region);

#endif
