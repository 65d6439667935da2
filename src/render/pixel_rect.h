// Rectangles of the canvas.
#ifndef TUSI_RENDER_PIXEL_RECT_H
#define TUSI_RENDER_PIXEL_RECT_H

#include "render/camera.h"

/// Pixels from the canvas's bottom left corner.
typedef struct pixel_rect {
    int x, y, width, height;
} pixel_rect;

/// The pixels of `viewport` that a world box can cover, grown by `margin`. Empty if none.
pixel_rect pixel_rect_of(const mat4 view_projection, pixel_rect viewport, const tusi_box *box,
                         int margin);

/// The part of a camera's frustum that is seen in `region` of the viewport, for culling.
tusi_frustum pixel_rect_frustum(const camera *eye, pixel_rect viewport, pixel_rect region);

#endif
