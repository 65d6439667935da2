// What is the same for every draw of one camera. shaders/lib/frame.glsl is its twin, and says what
// each field holds.
#ifndef TUSI_RENDER_UNIFORMS_H
#define TUSI_RENDER_UNIFORMS_H

#include "render/draw_context.h"

typedef struct frame_uniforms {
    struct frame_block {
        mat4 view, view_projection, sun_matrix, dynamic_sun_matrix;
        vec4 eye, viewport;
        vec4 sun_direction, sky_color, ground_color, fog_color, fog_range, ground_map;

        float time, gain, lamp_texel, unused;

        vec4 light_places[SCENERY_MAX_LIGHTS + 1], light_colors[SCENERY_MAX_LIGHTS + 1];
    } block;
    GLuint buffer, joints;
    int joint_rows;

} frame_uniforms;

/// Uploads the joints, which every camera of the frame shares.
void uniforms_upload_joints(frame_uniforms *own, draw_context *context);

/// Uploads the block for `context->eye`. The lighting has filled in its own fields by then.
void uniforms_upload(frame_uniforms *own, const draw_context *context);

#endif
