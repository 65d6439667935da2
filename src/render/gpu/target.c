#include "render/gpu/target.h"

#define SAMPLES 4
#define BYTE_GAIN 0.25F // Leaves room for light four times as bright as white.

static bool complete(void) {
    return glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

static void attach_buffer(const target *hdr, GLuint buffer, GLenum format, GLenum attachment) {
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, hdr->samples, format, hdr->width,
                                     hdr->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
}

static void attach_color(const target *hdr, GLuint framebuffer) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, hdr->color, 0);
}

static bool try_format(target *hdr, GLenum format) {
    const bool bytes = format == GL_SRGB8_ALPHA8;
    hdr->color_format = format;
    hdr->gain = bytes ? BYTE_GAIN : 1;
    glBindTexture(GL_TEXTURE_2D, hdr->color);
    gpu_image(hdr->color_format, hdr->width, hdr->height,
              format == GL_R11F_G11F_B10F ? GL_RGB : GL_RGBA,
              bytes ? GL_UNSIGNED_BYTE : GL_HALF_FLOAT, NULL);
    attach_color(hdr, hdr->resolved);
    if (!complete()) return false;

    GLint most = 0;
    if (hdr->multisample)
        glGetInternalformativ(GL_RENDERBUFFER, hdr->color_format, GL_SAMPLES, 1, &most);
    hdr->samples = most < SAMPLES ? most : SAMPLES;
    attach_color(hdr, hdr->framebuffer);
    if (hdr->samples) attach_buffer(hdr, hdr->buffers[0], hdr->color_format, GL_COLOR_ATTACHMENT0);
    attach_buffer(hdr, hdr->buffers[1], hdr->depth_format, GL_DEPTH_STENCIL_ATTACHMENT);
    return complete();
}

bool target_fit(target *hdr, gpu *device, int width, int height, bool multisample, bool alpha) {
    if (hdr->width == width && hdr->height == height && hdr->multisample == multisample &&
        hdr->alpha == alpha)
        return true;
    if (!hdr->framebuffer) {
        hdr->framebuffer = gpu_new(device, GPU_FRAMEBUFFER);
        hdr->resolved = gpu_new(device, GPU_FRAMEBUFFER);
        hdr->color = gpu_new_texture(device, GL_TEXTURE_2D, GL_NEAREST);
        for (int i = 0; i < 2; i++) hdr->buffers[i] = gpu_new(device, GPU_RENDERBUFFER);
    }
    hdr->width = width;
    hdr->height = height;
    hdr->multisample = multisample;
    hdr->alpha = alpha;
    hdr->depth_format = GL_DEPTH24_STENCIL8;
    if (!alpha && device->packed_targets && try_format(hdr, GL_R11F_G11F_B10F)) return true;
    if (device->float_targets && try_format(hdr, GL_RGBA16F)) return true;
    if (try_format(hdr, GL_SRGB8_ALPHA8)) return true;
    hdr->width = 0;
    return gpu_fail(device, "The graphics driver refused a picture of this size.");
}

void target_copy(const target *hdr, GLuint framebuffer, pixel_rect part, GLbitfield buffers) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, hdr->framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    const int right = part.x + part.width, top = part.y + part.height;
    glBlitFramebuffer(part.x, part.y, right, top, part.x, part.y, right, top, buffers, GL_NEAREST);
}
