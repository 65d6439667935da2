#include "render/gpu/target.h"

#define SIZE_STEP 64 // Pixels.

// It shrinks only once a quarter of it is spare.
static int fitted(int size, int needed) {
    const int rounded = (needed + SIZE_STEP - 1) / SIZE_STEP * SIZE_STEP;
    return rounded <= size && rounded + SIZE_STEP >= size * 3 / 4 ? size : rounded;
}

static void attach(const target *self, GLuint name, GLenum point, GLenum internal, GLenum format,
                   GLenum type) {
    glBindTexture(GL_TEXTURE_2D, name);
    gpu_image(internal, self->width, self->height, format, type, NULL);
    glFramebufferTexture2D(GL_FRAMEBUFFER, point, GL_TEXTURE_2D, name, 0);
    glBindTexture(GL_TEXTURE_2D, 0);
}

void target_bind(target *self, gpu *device, int width, int height) {
    if (!self->framebuffer) {
        self->framebuffer = gpu_new(device, GPU_FRAMEBUFFER);
        self->color = gpu_new_texture(device, GL_TEXTURE_2D, GL_LINEAR);
        self->depth = gpu_new_texture(device, GL_TEXTURE_2D, GL_NEAREST);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, self->framebuffer);
    width = fitted(self->width, width);
    height = fitted(self->height, height);
    if (width == self->width && height == self->height) return;
    self->width = width;
    self->height = height;
    attach(self, self->color, GL_COLOR_ATTACHMENT0, GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE);
    attach(self, self->depth, GL_DEPTH_STENCIL_ATTACHMENT, GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL,
           GL_UNSIGNED_INT_24_8);
}
