// Arithmetic on axis-aligned boxes.
#ifndef TUSI_RENDER_BOUNDS_H
#define TUSI_RENDER_BOUNDS_H

#include <cglm/cglm.h>

#include "effects/box.h"
#include "effects/queue.h"

/// Holds nothing, so that including any box in it gives that box.
#define BOX_EMPTY ((tusi_box){{FLT_MAX, FLT_MAX, FLT_MAX}, {-FLT_MAX, -FLT_MAX, -FLT_MAX}})

static inline bool box_is_empty(const tusi_box *box) {
    return box->min[0] > box->max[0];
}

/// Grows `box` to hold `other`.
void box_include(tusi_box *box, const tusi_box *other);
void box_include_point(tusi_box *box, const vec3 point);

/// The smallest box around a transformed one.
tusi_box box_transform(const tusi_box *box, const mat4 transform);

/// From a point to the nearest part of the box.
float box_distance(const tusi_box *box, const vec3 point);

/// The box as the render queue takes it: its centre, and half its size.
void box_center_extent(const tusi_box *box, vec3 center, vec3 extent);

/// False only if the box, grown by `margin`, is wholly outside.
bool frustum_sees_box(const tusi_frustum *frustum, const tusi_box *box, float margin);

#endif
