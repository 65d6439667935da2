#include "render/uniforms.h"

#include <string.h>

#include "render/gpu/program.h"

#define JOINTS_A_ROW 64

void uniforms_upload_joints(frame_uniforms *own, draw_context *context) {
    const render_frame *frame = context->frame;
    glActiveTexture(GL_TEXTURE0 + UNIT_JOINTS);
    if (!own->buffer) {
        own->buffer = gpu_new(&context->device, GPU_BUFFER);
        glBindBufferBase(GL_UNIFORM_BUFFER, BLOCK_FRAME, own->buffer);
        own->joints = gpu_new_texture(&context->device, GL_TEXTURE_2D, GL_NEAREST);
    }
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

static void pack(vec4 out, const float *first, float last) {
    memcpy(out, first, sizeof(vec3));
    out[3] = last;
}

void uniforms_upload(frame_uniforms *own, const draw_context *context) {
    struct frame_block *block = &own->block;
    const render_frame *frame = context->frame;
    const camera *eye = context->eye;
    const render_atmosphere *atmosphere = &frame->atmosphere;
    const pixel_rect port = context->viewport;

    memcpy(block->view, eye->view, sizeof(mat4));
    memcpy(block->view_projection, eye->view_projection, sizeof(mat4));
    const bool perspective = eye->projection[3][3] == 0;
    const vec3 backward = {eye->view[0][2], eye->view[1][2], eye->view[2][2]};
    pack(block->eye, perspective ? eye->eye : backward, perspective);
    const float size[2] = {(float)port.width, (float)port.height};
    block->corner[0] = (float)(port.x - context->origin[0]);
    block->corner[1] = (float)(port.y - context->origin[1]);
    for (int axis = 0; axis < 2; axis++) {
        block->to_screen[axis] = 2 / size[axis];
        block->to_screen[axis + 2] = -1 - 2 * block->corner[axis] / size[axis];
    }

    pack(block->sky_color, atmosphere->sky_color, 0);
    pack(block->ground_color, atmosphere->ground_color, 0);
    pack(block->fog_color, atmosphere->fog_color, atmosphere->mist);
    block->fog_by_depth[0] =
        perspective ? 1 / glm_max(atmosphere->fog_end - atmosphere->fog_start, 0.01F) : 0;
    block->fog_by_depth[1] = -atmosphere->fog_start * block->fog_by_depth[0];
    block->time = frame->time;
    // A later camera shows its things as they are, whatever the light of the world.
    const bool main_camera = context_is_main_camera(context);
    block->exposure = main_camera ? atmosphere->exposure : 1;
    block->vignette = main_camera ? atmosphere->vignette / 2 : 0;

    glBindBuffer(GL_UNIFORM_BUFFER, own->buffer);
    glBufferData(GL_UNIFORM_BUFFER, sizeof *block, block, GL_DYNAMIC_DRAW);
}
