// What is the same for every draw of one camera. shaders/lib/frame.glsl is its twin, and says what
// each field holds.
#ifndef TUSI_RENDER_UNIFORMS_H
#define TUSI_RENDER_UNIFORMS_H

#include "render/renderer.h"

typedef struct frame_uniforms {
    struct frame_block {
        mat4 view, view_projection, sun_matrix, mover_matrix;
        vec4 eye, viewport;
        vec4 sun_direction, sky_color, ground_color, fog_color, fog_range, ground_map;
        vec4 hole_shape, hole_cut, silhouette;
        float time, gain, hole_count, lamp_texel;
        tusi_occluder_hole holes[TUSI_OCCLUDER_MAX_HOLES];
        vec4 light_places[SCENERY_MAX_LIGHTS + 1], light_colors[SCENERY_MAX_LIGHTS + 1];
    } block;
    GLuint buffer, joints, blue_noise;
    int joint_rows;
    bool has_blue_noise;
} frame_uniforms;

/// Uploads what every camera of the frame shares: its joints, and blue noise if it needs that.
void uniforms_upload_textures(renderer *self);

/// Uploads the block for `self->eye`. The lighting has filled in its own fields by then.
void uniforms_upload(renderer *self);

#endif
