// Finds the parts of a picture that may differ from the last one: where something moves or casts a
// moving shadow, now or a frame ago. While the camera and the scenery stand still, the renderer
// draws just those, and keeps the rest.
#ifndef TUSI_RENDER_DAMAGE_H
#define TUSI_RENDER_DAMAGE_H

#include "render/renderer.h"

#define DAMAGE_MAX_RECTS 3

/// They may overlap.
typedef struct damage {
    int count;
    pixel_rect rects[DAMAGE_MAX_RECTS];
} damage;

/// Starts zeroed, which is no picture.
typedef struct damage_history {
    struct damage_half {
        /// What the picture was drawn with.
        struct damage_setting {
            mat4 view_projection;
            atmosphere air;
            pixel_rect viewport;
            int width, height, samples, plain_shading;
            uint32_t layers;
        } drawn;
        damage moved;
    } halves[2]; ///< Of a split canvas. A whole one uses the first.
    damage changed;
} damage_history;

/// Grows the set to hold `area`, wholly within one of its rectangles.
void damage_add(damage *self, pixel_rect area);

/// The part of `receiver` that the shadow of `caster` can reach. `source` is a lamp's place, or
/// with w = 0 the direction toward the sun. False if there is none.
bool shadow_on_box(const tusi_box *caster, const vec4 source, const tusi_box *receiver,
                   tusi_box *part);

/// Once for each picture drawn, after its shadows are planned. NULL if all of it must be drawn.
const damage *damage_find(renderer *self);

#endif
