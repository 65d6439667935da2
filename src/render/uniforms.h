// What is the same for every draw of one camera. shaders/lib/frame.glsl is its twin, and says what
// each field holds.
#ifndef TUSI_RENDER_UNIFORMS_H
#define TUSI_RENDER_UNIFORMS_H

#include "render/draw_context.h"

enum { LAMP_PLACE, LAMP_COLOR };

typedef struct frame_uniforms {
    struct frame_block {
        mat4 view, view_projection, sun_matrix;
        vec4 eye, to_screen, ground_map, sun_tile_scale, sun_tile_offset;
        vec4 sun_direction, sun_color, sky_color, ground_color, fog_color;
        float corner[2], fog_by_depth[2];
        float exposure, vignette, time, lamp_texel;
        float sun_texel, unused[3];

        vec4 lamps[SCENERY_MAX_LIGHTS][2]; ///< Indexed by LAMP_PLACE and LAMP_COLOR.
    } block;
    GLuint buffer, joints;
    int joint_rows;

} frame_uniforms;

/// Uploads the joints, which every camera of the frame shares.
void uniforms_upload_joints(frame_uniforms *own, draw_context *context);

/// Uploads the block for `context->eye`. The lighting has filled in its own fields by then.
void uniforms_upload(frame_uniforms *own, const draw_context *context);

#endif
