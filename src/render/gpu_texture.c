// Paints a texture's layers on the GPU, or fills them from images, and derives its relief.
#include "render/gpu.h"

#include "shaders.h"

#define MAX_ANISOTROPY 0x84FE // Of EXT_texture_filter_anisotropic.

static GLenum target_of(const texture *picture) {
    return picture->cube ? GL_TEXTURE_CUBE_MAP : GL_TEXTURE_2D_ARRAY;
}

static GLuint allocate(gpu *device, const texture *picture, GLenum format, GLint minify) {
    static const GLint wraps[] = {GL_REPEAT, GL_CLAMP_TO_EDGE, GL_MIRRORED_REPEAT};
    const GLenum target = target_of(picture);
    const GLuint name = gpu_new_texture(device, target, picture->blocky ? GL_NEAREST : GL_LINEAR);
    int levels = 0;
    while ((picture->width | picture->height) >> levels) levels++;
    if (picture->cube) {
        glTexStorage2D(target, levels, format, picture->width, picture->height);
    } else {
        glTexStorage3D(target, levels, format, picture->width, picture->height, picture->layers);
        glTexParameteri(target, GL_TEXTURE_WRAP_S, wraps[picture->wrap[0]]);
        glTexParameteri(target, GL_TEXTURE_WRAP_T, wraps[picture->wrap[1]]);
    }
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, minify);
    if (picture->sharp && device->anisotropic) glTexParameteri(target, MAX_ANISOTROPY, 4);
    return name;
}

static void attach(const texture *picture, GLuint name, int layer) {
    if (picture->cube) {
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0,
                               GL_TEXTURE_CUBE_MAP_POSITIVE_X + layer, name, 0);
    } else {
        glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, name, 0, layer);
    }
}

static void run(gpu *device, const texture *picture, const char *source, const float values[4],
                int layer) {
    program *shading = program_use(device, source, 0);
    if (!shading) return;
    glUniform4fv(program_uniform(shading, "u_values"), 1, values);
    glUniform1i(program_uniform(shading, "u_layer"), layer);
    glUniform1f(program_uniform(shading, "u_power"), picture->srgb ? 1 : 0.5F);
    gpu_fill(device);
}

// The image may have any size. Drawing it scales it to the layer's.
static void copy_image(gpu *device, const texture *picture, const image *source) {
    GLuint name = 0;
    glGenTextures(1, &name);
    glBindTexture(GL_TEXTURE_2D, name);
    gpu_image(GL_SRGB8_ALPHA8, source->width, source->height, GL_RGBA, GL_UNSIGNED_BYTE,
              source->pixels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glGenerateMipmap(GL_TEXTURE_2D);
    run(device, picture, glsl_copy, (const float[4]){picture->upright}, 0);
    glDeleteTextures(1, &name);
}

void texture_request(gpu *device, const texture *picture) {
    if (!picture) return;
    if (picture->painter) program_request(device, picture->painter, 0);
    if (picture->relief > 0) program_request(device, glsl_relief, 0);
}

void texture_paint(gpu *device, texture *picture) {
    if (!picture || picture->gpu.generation == device->generation) return;
    picture->gpu.generation = device->generation;
    const GLenum target = target_of(picture);
    GLuint *names = picture->gpu.names;
    glBindFramebuffer(GL_FRAMEBUFFER, device->scratch_framebuffer);
    glViewport(0, 0, picture->width, picture->height);

    names[0] = allocate(device, picture, picture->srgb ? GL_SRGB8_ALPHA8 : GL_RGBA8,
                        GL_LINEAR_MIPMAP_LINEAR);
    for (int layer = 0; layer < picture->layers; layer++) {
        attach(picture, names[0], layer);
        if (layer < TEXTURE_MAX_LAYERS && picture->images[layer]) {
            copy_image(device, picture, picture->images[layer]);
        } else if (picture->painter) {
            run(device, picture, picture->painter, picture->painter_values, layer);
        }
    }
    glGenerateMipmap(target);
    if (picture->relief <= 0) return;

    names[1] = allocate(device, picture, GL_RGBA8, GL_LINEAR_MIPMAP_NEAREST);
    glBindTexture(target, names[0]);
    const float values[4] = {1.0F / (float)picture->width, 1.0F / (float)picture->height,
                             picture->relief};
    for (int layer = 0; layer < picture->layers; layer++) {
        attach(picture, names[1], layer);
        run(device, picture, glsl_relief, values, layer);
    }
    glBindTexture(target, names[1]);
    glGenerateMipmap(target);
}

void texture_bind(const texture *picture, int unit) {
    gpu_bind_texture(unit, target_of(picture), picture->gpu.names[unit == UNIT_RELIEF]);
}
