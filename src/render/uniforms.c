#include "render/uniforms.h"

#include <string.h>

#include "render/gpu/program.h"

#define JOINTS_A_ROW 64
#define VEC4_COUNT(values) ((int)(sizeof(values) / sizeof(vec4)))

void uniforms_upload_joints(frame_uniforms *own, draw_context *context) {
    const render_frame *frame = context->frame;
    glActiveTexture(GL_TEXTURE0 + UNIT_JOINTS);
    if (!own->joints) own->joints = gpu_new_texture(&context->device, GL_TEXTURE_2D, GL_NEAREST);
    const int rows = (frame->joint_count + JOINTS_A_ROW - 1) / JOINTS_A_ROW;
    if (rows > own->joint_rows) {
        own->joint_rows = rows;
        gpu_image(GL_RGBA32F, JOINTS_A_ROW * 4, rows, GL_RGBA, GL_FLOAT, frame->joints);
    } else if (rows) {
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, JOINTS_A_ROW * 4, rows, GL_RGBA, GL_FLOAT,
                        frame->joints);
    }
    glActiveTexture(GL_TEXTURE0);
}

void uniforms_share_lamps(const frame_uniforms *own, draw_context *context) {
    programs_share(&context->device, SHARED_LAMPS, own->lamps,
                   context->frame->static_scene->light_count * VEC4_COUNT(own->lamps[0]));
}

void uniforms_share_view(frame_uniforms *own, draw_context *context) {
    const camera *eye = context->eye;
    memcpy(own->frame.view, eye->view, sizeof(mat4));
    memcpy(own->frame.view_projection, eye->view_projection, sizeof(mat4));
    const bool perspective = eye->projection[3][3] == 0;
    const vec3 backward = {eye->view[0][2], eye->view[1][2], eye->view[2][2]};
    glm_vec4((float *)(perspective ? eye->eye : backward), perspective, own->frame.eye);
    own->frame.time = context->frame->time;

    const pixel_rect port = context->viewport;
    const float size[2] = {(float)port.width, (float)port.height};
    own->frame.corner[0] = (float)(port.x - context->origin[0]);
    own->frame.corner[1] = (float)(port.y - context->origin[1]);
    for (int axis = 0; axis < 2; axis++) {
        own->frame.to_screen[axis] = 2 / size[axis];
        own->frame.to_screen[axis + 2] = -1 - 2 * own->frame.corner[axis] / size[axis];
    }

    const render_atmosphere *atmosphere = &context->frame->atmosphere;
    const float fog_depth = glm_max(atmosphere->fog_end - atmosphere->fog_start, 0.01F);
    own->frame.fog_by_depth[0] = perspective ? 1 / fog_depth : 0;
    own->frame.fog_by_depth[1] = -atmosphere->fog_start * own->frame.fog_by_depth[0];
    memcpy(own->light.sky_color, atmosphere->sky_color, sizeof(vec3));
    memcpy(own->light.ground_color, atmosphere->ground_color, sizeof(vec3));
    memcpy(own->light.fog_color, atmosphere->fog_color, sizeof(vec3));
    own->light.mist = atmosphere->mist;
    // A later camera shows its things as they are, whatever the light of the world.
    const bool main_camera = context_is_main_camera(context);
    own->light.exposure = main_camera ? atmosphere->exposure : 1;
    own->light.vignette = main_camera ? atmosphere->vignette / 2 : 0;

    programs_share(&context->device, SHARED_FRAME, &own->frame, VEC4_COUNT(own->frame));
    programs_share(&context->device, SHARED_LIGHT, &own->light, VEC4_COUNT(own->light));
}
