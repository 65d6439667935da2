#include "render/passes/depth_copy.h"

typedef struct depth_copy {
    GLuint texture, framebuffer;
    int width, height;
} depth_copy;

static void release_depth_copy(void *memory) {
    depth_copy *copy = memory;
    glDeleteTextures(1, &copy->texture);
    glDeleteFramebuffers(1, &copy->framebuffer);
}

GLuint depth_copy_of(draw_context *context, pixel_rect region) {
    depth_copy *copy = context_slot(context, release_depth_copy, sizeof *copy);
    const target *hdr = &context->hdr;
    if (copy->width != hdr->width || copy->height != hdr->height) {
        release_depth_copy(copy);
        *copy = (depth_copy){.width = hdr->width, .height = hdr->height};
        glGenTextures(1, &copy->texture);
        glBindTexture(GL_TEXTURE_2D, copy->texture);
        glTexStorage2D(GL_TEXTURE_2D, 1, hdr->depth_format, hdr->width, hdr->height);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
        glGenFramebuffers(1, &copy->framebuffer);
        glBindFramebuffer(GL_FRAMEBUFFER, copy->framebuffer);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_TEXTURE_2D,
                               copy->texture, 0);
    }
    glDisable(GL_SCISSOR_TEST);
    target_copy(hdr, copy->framebuffer, region, GL_DEPTH_BUFFER_BIT);
    return copy->texture;
}
