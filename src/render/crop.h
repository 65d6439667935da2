// Culls to a part of the picture.
#ifndef TUSI_RENDER_CROP_H
#define TUSI_RENDER_CROP_H

#include "render/renderer.h"

/// The current camera's view-projection, narrowed so that its frustum holds just `region`.
static inline void crop_to_region(const renderer *self, pixel_rect region, mat4 narrowed) {
    pixel_rect whole = self->viewport;
    mat4 crop = GLM_MAT4_IDENTITY_INIT;
    crop[0][0] = (float)whole.width / (float)region.width;
    crop[1][1] = (float)whole.height / (float)region.height;
    crop[3][0] = (float)(whole.width - 2 * (region.x - whole.x)) / (float)region.width - 1;
    crop[3][1] = (float)(whole.height - 2 * (region.y - whole.y)) / (float)region.height - 1;
    glm_mat4_mul(crop, (vec4 *)self->eye->view_projection, narrowed);
}

#endif
