#include "render/gpu/device.h"

#include <stdlib.h>
#include <string.h>

struct gpu_object {
    gpu_kind kind;
    GLuint name;
};

void gpu_start(gpu *device) {
    // Loaded meshes outlive a view, so no two devices may share a generation.
    static uint32_t generations;
    device->generation = ++generations;
    const char *extensions = (const char *)glGetString(GL_EXTENSIONS);
    if (!extensions) extensions = "";
    device->parallel = strstr(extensions, "KHR_parallel_shader_compile") != NULL;
    device->anisotropic = strstr(extensions, "EXT_texture_filter_anisotropic") != NULL;

    device->scratch_framebuffer = gpu_new(device, GPU_FRAMEBUFFER);
    device->instances = gpu_new(device, GPU_BUFFER);
    device->no_vertices = gpu_new(device, GPU_ARRAY);
}

static void delete_object(struct gpu_object object) {
    if (object.kind == GPU_BUFFER) glDeleteBuffers(1, &object.name);
    if (object.kind == GPU_TEXTURE) glDeleteTextures(1, &object.name);
    if (object.kind == GPU_FRAMEBUFFER) glDeleteFramebuffers(1, &object.name);
    if (object.kind == GPU_RENDERBUFFER) glDeleteRenderbuffers(1, &object.name);
    if (object.kind == GPU_ARRAY) glDeleteVertexArrays(1, &object.name);
}

void gpu_stop(gpu *device, bool lost) {
    for (int i = 0; !lost && i < device->object_count; i++) delete_object(device->objects[i]);
    for (int i = 0; !lost && i < device->program_count; i++)
        glDeleteProgram(device->programs[i].name);
    free(device->objects);
    memset(device, 0, sizeof *device);
}

bool gpu_fail(gpu *device, const char *message) {
    if (!device->error[0]) strncat(device->error, message, sizeof device->error - 1);
    return false;
}

GLuint gpu_new(gpu *device, gpu_kind kind) {
    if (device->object_count == device->object_room) {
        const int room = device->object_room * 2 + 128;
        struct gpu_object *grown = realloc(device->objects, (size_t)room * sizeof *grown);
        if (!grown) return gpu_fail(device, "Memory ran out.");
        device->objects = grown;
        device->object_room = room;
    }
    GLuint name = 0;
    if (kind == GPU_BUFFER) glGenBuffers(1, &name);
    if (kind == GPU_TEXTURE) glGenTextures(1, &name);
    if (kind == GPU_FRAMEBUFFER) glGenFramebuffers(1, &name);
    if (kind == GPU_RENDERBUFFER) glGenRenderbuffers(1, &name);
    if (kind == GPU_ARRAY) glGenVertexArrays(1, &name);
    device->objects[device->object_count++] = (struct gpu_object){kind, name};
    return name;
}

GLuint gpu_new_texture(gpu *device, GLenum target, GLint filter) {
    const GLuint name = gpu_new(device, GPU_TEXTURE);
    glBindTexture(target, name);
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(target, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(target, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return name;
}

void gpu_bind_texture(int unit, GLenum target, GLuint name) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(target, name);
    glActiveTexture(GL_TEXTURE0);
}

void gpu_image(GLenum internal, int width, int height, GLenum format, GLenum type,
               const void *pixels) {
    glTexImage2D(GL_TEXTURE_2D, 0, (GLint)internal, width, height, 0, format, type, pixels);
}

void gpu_switch(GLenum capability, bool on) {
    if (on) {
        glEnable(capability);
    } else {
        glDisable(capability);
    }
}

void gpu_fill(gpu *device) {
    glBindVertexArray(device->no_vertices);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}
