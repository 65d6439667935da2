// Chooses which variant of its shader draws an item.
#ifndef TUSI_RENDER_VARIANT_H
#define TUSI_RENDER_VARIANT_H

#include "render/draw_context.h"
#include "render/gpu/program.h"

/// Whether its alpha is opacity.
bool item_blends(const draw_item *item);

/// VARIANT_* bits. `pass` is a VARIANT_PASS_* bit, or 0 for colour.
unsigned item_variant(const draw_context *context, const draw_item *item, unsigned pass,
                      bool fading);

/// Makes the variant current. If the driver refuses an effect's shader, it notes the effect as
/// failed and falls back on one without it. NULL if there is nothing to draw with.
program *variant_use(draw_context *context, const shader *wanted, unsigned variant);

#endif
