#include "cloak_gl.h"

static GLuint create_texture(GLenum format, int width, int height, GLint filter, GLint wrap) {
    GLuint name = 0;
    glGenTextures(1, &name);
    glBindTexture(GL_TEXTURE_2D, name);
    glTexStorage2D(GL_TEXTURE_2D, 1, format, width, height);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
    return name;
}

GLuint tusi_cloak_noise(tusi_cloak_backdrop *backdrop) {
    if (backdrop->noise) return backdrop->noise;
    const int size = TUSI_CLOAK_NOISE_SIZE;
    uint8_t texels[TUSI_CLOAK_NOISE_SIZE * TUSI_CLOAK_NOISE_SIZE * 2];
    tusi_cloak_bake_noise(texels);
    backdrop->noise = create_texture(GL_RG8, size, size, GL_LINEAR, GL_REPEAT);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, size, size, GL_RG, GL_UNSIGNED_BYTE, texels);
    return backdrop->noise;
}

static void release_copy(tusi_cloak_backdrop *backdrop) {
    glDeleteFramebuffers(1, &backdrop->framebuffer);
    glDeleteTextures(1, &backdrop->color);
    glDeleteTextures(1, &backdrop->depth);
    *backdrop = (tusi_cloak_backdrop){.noise = backdrop->noise};
}

bool tusi_cloak_prepare(tusi_cloak_backdrop *backdrop, const tusi_cloak_target *target) {
    const tusi_cloak_target old = backdrop->target;
    backdrop->target = *target;
    if (backdrop->framebuffer && old.width == target->width && old.height == target->height &&
        old.color_format == target->color_format && old.depth_format == target->depth_format) {
        return true;
    }
    release_copy(backdrop);
    tusi_cloak_noise(backdrop);

    // A multisampled blit cannot move pixels, so the copy is as large as the target. Depth is
    // unfiltered because a linearly filtered depth texture reads as 0.
    backdrop->color = create_texture(target->color_format, target->width, target->height, GL_LINEAR,
                                     GL_CLAMP_TO_EDGE);
    backdrop->depth = create_texture(target->depth_format, target->width, target->height,
                                     GL_NEAREST, GL_CLAMP_TO_EDGE);
    const bool stencil =
        target->depth_format == GL_DEPTH24_STENCIL8 || target->depth_format == GL_DEPTH32F_STENCIL8;
    glGenFramebuffers(1, &backdrop->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, backdrop->framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, backdrop->color, 0);
    glFramebufferTexture2D(GL_FRAMEBUFFER,
                           stencil ? GL_DEPTH_STENCIL_ATTACHMENT : GL_DEPTH_ATTACHMENT,
                           GL_TEXTURE_2D, backdrop->depth, 0);
    const bool complete = glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    if (!complete) release_copy(backdrop);
    backdrop->target = *target;
    return complete;
}

void tusi_cloak_copy(const tusi_cloak_backdrop *backdrop, tusi_cloak_rect region) {
    const int right = region.x + region.width, top = region.y + region.height;
    glBindFramebuffer(GL_READ_FRAMEBUFFER, backdrop->target.framebuffer);
    if (backdrop->framebuffer && region.width > 0 && region.height > 0) {
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, backdrop->framebuffer);
        glBlitFramebuffer(region.x, region.y, right, top, region.x, region.y, right, top,
                          GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT, GL_NEAREST);
    }
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, backdrop->target.framebuffer);
}

void tusi_cloak_release(tusi_cloak_backdrop *backdrop) {
    release_copy(backdrop);
    glDeleteTextures(1, &backdrop->noise);
    backdrop->noise = 0;
}
