// Outlines the items that carry chosen ids, scenery too. In a scene's draw():
//
//     outline_pass_begin(pass, frame, tusi_outline_defaults(), view->pixel_ratio);
//     outline_pass_select(pass, CHEST_ID, 0xffcf4a, 1);
//
// Hidden parts follow the occluder's holes, without their dither.
#ifndef TUSI_RENDER_PASSES_OUTLINE_PASS_H
#define TUSI_RENDER_PASSES_OUTLINE_PASS_H

#include "effects/outline.h"
#include "render/frame.h"

typedef struct outline_pass outline_pass;

outline_pass *outline_pass_create(arena *memory);

/// Adds the pass to the frame, with nothing selected. So it costs nothing.
void outline_pass_begin(outline_pass *pass, render_frame *frame, tusi_outline settings,
                        float pixel_ratio);

/// `color` is 0xRRGGBB in sRGB. An id that is selected already, or is 0, is left as it is.
void outline_pass_select(outline_pass *pass, uint8_t id, uint32_t color, float opacity);

/// The library's GL objects and programs, which each renderer has once.
struct tusi_outline_gl *outline_pass_objects(struct renderer *self);

#endif
