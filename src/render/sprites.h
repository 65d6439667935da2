// Turns sprites into quads, so that a run of them is one draw.
#ifndef TUSI_RENDER_SPRITES_H
#define TUSI_RENDER_SPRITES_H

#include "render/renderer.h"

typedef struct sprite_batch {
    vec4 corners[FRAME_MAX_SPRITES * 4][3]; ///< The attributes of shaders/programs/sprite.glsl.
    int count;
    GLuint array, buffer;
} sprite_batch;

/// Appends its quad, as `self->eye` sees it, and returns the quad's index.
int sprites_add(renderer *self, const sprite *quad);

/// Sends the quads to the GPU, and starts again from index 0.
void sprites_upload(renderer *self);

void sprites_draw(renderer *self, int first, int count);

/// In world space, as it turns to face `eye`.
tusi_box sprite_bounds(const sprite *quad, const camera *eye);

#endif
