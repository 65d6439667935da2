#include "render/pixel_rect.h"

pixel_rect pixel_rect_of(const mat4 view_projection, pixel_rect viewport, const tusi_box *box,
                         int margin) {
    vec4 clip;
    if (!clip_rectangle(view_projection, box, clip)) return (pixel_rect){0};
    int edges[4];
    for (int i = 0; i < 4; i++) {
        const float size = (float)(i & 1 ? viewport.height : viewport.width);
        const float edge = (clip[i] * 0.5F + 0.5F) * size + (float)(i < 2 ? -margin : margin + 1);
        edges[i] = (int)glm_clamp(edge, 0, size);
    }
    return (pixel_rect){viewport.x + edges[0], viewport.y + edges[1], edges[2] - edges[0],
                        edges[3] - edges[1]};
}

tusi_frustum pixel_rect_frustum(const camera *eye, pixel_rect viewport, pixel_rect region) {
    mat4 crop = GLM_MAT4_IDENTITY_INIT;
    crop[0][0] = (float)viewport.width / (float)region.width;
    crop[1][1] = (float)viewport.height / (float)region.height;
    crop[3][0] = (float)(viewport.width - 2 * (region.x - viewport.x)) / (float)region.width - 1;
    crop[3][1] = (float)(viewport.height - 2 * (region.y - viewport.y)) / (float)region.height - 1;
    glm_mat4_mul(crop, (vec4 *)eye->view_projection, crop);
    tusi_frustum frustum;
    tusi_frustum_from(&frustum, (const float *)crop);
    return frustum;
}
