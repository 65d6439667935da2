// Turns sprites into quads, so that a run of them is one draw.
#ifndef TUSI_RENDER_SPRITES_H
#define TUSI_RENDER_SPRITES_H

#include "render/draw_context.h"

typedef struct sprite_batch {
    vec4 corners[FRAME_MAX_SPRITES * 4][3]; ///< The attributes of shaders/programs/sprite.glsl.
    int count;
    GLuint array, buffer;
} sprite_batch;

/// Appends its quad, as `context->eye` sees it, and returns the quad's index.
int sprites_add(sprite_batch *batch, const draw_context *context, const sprite *quad);

/// Sends the quads to the GPU, and starts again from index 0.
void sprites_upload(sprite_batch *batch, gpu *device);

void sprites_draw(const sprite_batch *batch, gpu *device, int first, int count);

/// How far it can reach from its position, however it turns.
static inline float sprite_reach(const sprite *quad) {
    return glm_max(quad->size[0], quad->size[1]) * GLM_SQRT2f;
}

static inline bool frustum_sees_sprite(const tusi_frustum *frustum, const sprite *quad) {
    const float reach = sprite_reach(quad);
    return tusi_frustum_sees(frustum, quad->position, (vec3){reach, reach, reach});
}

#endif
