#include "render/uniforms.h"

#include <string.h>

#include "effects/blue_noise.h"

#define JOINTS_A_ROW 64

static GLuint new_lookup(gpu *device, int unit) {
    glActiveTexture(GL_TEXTURE0 + unit);
    return gpu_new_texture(device, GL_TEXTURE_2D, GL_NEAREST);
}

void uniforms_upload_textures(renderer *self) {
    frame_uniforms *own = self->uniforms;
    const frame *picture = self->picture;
    if (!own->buffer) {
        own->buffer = gpu_new(&self->device, GPU_BUFFER);
        glBindBufferBase(GL_UNIFORM_BUFFER, 0, own->buffer);
        own->joints = new_lookup(&self->device, UNIT_JOINTS);
        // One texel until it is needed: a sampler with no texture makes some browsers warn.
        own->blue_noise = new_lookup(&self->device, UNIT_BLUE_NOISE);
        gpu_image(GL_R8, 1, 1, GL_RED, GL_UNSIGNED_BYTE, "");
    }
    if (picture->occluder.dither == TUSI_DITHER_BLUE_NOISE && !own->has_blue_noise) {
        uint8_t ranks[TUSI_BLUE_NOISE_SIZE * TUSI_BLUE_NOISE_SIZE];
        tusi_blue_noise(ranks);
        glActiveTexture(GL_TEXTURE0 + UNIT_BLUE_NOISE);
        gpu_image(GL_R8, TUSI_BLUE_NOISE_SIZE, TUSI_BLUE_NOISE_SIZE, GL_RED, GL_UNSIGNED_BYTE,
                  ranks);
        own->has_blue_noise = true;
    }
    const int rows = (picture->joint_count + JOINTS_A_ROW - 1) / JOINTS_A_ROW;
    glActiveTexture(GL_TEXTURE0 + UNIT_JOINTS);
    if (rows > own->joint_rows) {
        own->joint_rows = rows;
        gpu_image(GL_RGBA32F, JOINTS_A_ROW * 4, rows, GL_RGBA, GL_FLOAT, picture->joints);
    } else if (rows) {
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, JOINTS_A_ROW * 4, rows, GL_RGBA, GL_FLOAT,
                        picture->joints);
    }
    glActiveTexture(GL_TEXTURE0);
}

static void pack(vec4 out, const float *first, float last) {
    memcpy(out, first, sizeof(vec3));
    out[3] = last;
}

void uniforms_upload(renderer *self) {
    struct frame_block *block = &self->uniforms->block;
    const frame *picture = self->picture;
    const camera *eye = self->eye;
    const atmosphere *air = &picture->air;
    const pixel_rect port = self->viewport;

    memcpy(block->view, eye->view, sizeof(mat4));
    memcpy(block->view_projection, eye->view_projection, sizeof(mat4));
    const bool perspective = eye->projection[3][3] == 0;
    const vec3 backward = {eye->view[0][2], eye->view[1][2], eye->view[2][2]};
    pack(block->eye, perspective ? eye->eye : backward, perspective);
    pack(block->viewport, (vec3){(float)port.x, (float)port.y, (float)port.width},
         (float)port.height);

    pack(block->sky_color, air->sky_color, 0);
    pack(block->ground_color, air->ground_color, 0);
    pack(block->fog_color, air->fog_color, air->mist);
    block->fog_range[0] = perspective ? 1 / glm_max(air->fog_end - air->fog_start, 0.01F) : 0;
    block->fog_range[1] = -air->fog_start * block->fog_range[0];
    block->time = picture->time;
    block->gain = self->hdr.gain;

    tusi_occluder_uniforms(&picture->occluder, (float)port.width / (float)port.height,
                           block->hole_shape, block->hole_cut);
    pack(block->silhouette, picture->occluder.silhouette_color, picture->occluder.silhouette);
    block->hole_count = (float)picture->hole_count;
    memcpy(block->holes, picture->holes, sizeof block->holes);
    glBufferData(GL_UNIFORM_BUFFER, sizeof *block, block, GL_DYNAMIC_DRAW);
}
