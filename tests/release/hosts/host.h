// What any engine has already, so that each host.c shows only its effect: a GLES 3 context, shaders
// read from files, and a screenshot. A failure prints its cause and ends the program.
#ifndef HOST_H
#define HOST_H

#include <GLES3/gl3.h>
#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int host_width, host_height;

static inline _Noreturn void host_fail(const char *what, const char *detail) {
    fprintf(stderr, "%s: %s\n", what, detail);
    exit(EXIT_FAILURE);
}

/// Makes a context current whose framebuffer 0 has colour, depth and stencil.
static inline void host_open(int width, int height) {
    host_width = width;
    host_height = height;
    if (SDL_Init(SDL_INIT_VIDEO) != 0) host_fail("SDL_Init", SDL_GetError());
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
    SDL_GL_SetAttribute(SDL_GL_STENCIL_SIZE, 8);
    SDL_Window *window = SDL_CreateWindow("host", 0, 0, width, height, SDL_WINDOW_OPENGL);
    if (!window || !SDL_GL_CreateContext(window)) host_fail("no GLES 3", SDL_GetError());
    glViewport(0, 0, width, height);
}

/// A whole text file, which the caller frees with SDL_free().
static inline char *host_read(const char *path) {
    char *text = SDL_LoadFile(path, NULL);
    if (!text) host_fail(path, SDL_GetError());
    return text;
}

// Copies `text`, with each #include "path" replaced by that file.
static inline void host_expand(SDL_RWops *out, const char *text) {
    for (size_t length = 0; *text; text += length) {
        length = strcspn(text, "\n");
        length += text[length] == '\n';
        char path[256];
        if (strncmp(text + strspn(text, " "), "#include", 8) == 0 &&
            sscanf(text, " #include \"%255[^\"]\"", path) == 1) {
            char *included = host_read(path);
            host_expand(out, included);
            SDL_free(included);
        } else if (SDL_RWwrite(out, text, length, 1) != 1) {
            host_fail("shader", "too long");
        }
    }
}

static inline void host_attach(GLuint program, GLenum stage, const char *source) {
    static char text[1 << 17];
    SDL_RWops *out = SDL_RWFromMem(text, sizeof text);
    if (strncmp(source, "#version", 8) != 0)
        host_expand(out, "#version 300 es\nprecision highp float;\nprecision highp int;\n"
                         "precision highp sampler2D;\nprecision highp samplerCube;\n");
    host_expand(out, source);
    const GLint length = (GLint)SDL_RWtell(out);
    SDL_RWclose(out);
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, (const char *[]){text}, &length);
    glCompileShader(shader);
    GLint compiled = 0;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    glGetShaderInfoLog(shader, sizeof text, NULL, text);
    if (!compiled) host_fail("shader", text);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

/// Links a program and starts using it. A source without #version gets one, and highp precision.
static inline GLuint host_program(const char *vertex, const char *fragment) {
    const GLuint program = glCreateProgram();
    host_attach(program, GL_VERTEX_SHADER, vertex);
    host_attach(program, GL_FRAGMENT_SHADER, fragment);
    glLinkProgram(program);
    GLint linked = 0;
    char log[1024] = "";
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    glGetProgramInfoLog(program, sizeof log, NULL, log);
    if (!linked) host_fail("program", log);
    glUseProgram(program);
    return program;
}

/// Writes framebuffer 0 as a PPM, and fails if any GL call so far has. Returns 0, for main().
static inline int host_save(const char *path) {
    unsigned char *row = malloc((size_t)host_width * 4);
    FILE *file = path ? fopen(path, "wb") : NULL;
    if (!row || !file) host_fail("cannot write", path ? path : "give a file name");
    fprintf(file, "P6\n%d %d\n255\n", host_width, host_height);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    for (int y = host_height - 1; y >= 0; y--) {
        glReadPixels(0, y, host_width, 1, GL_RGBA, GL_UNSIGNED_BYTE, row);
        for (size_t x = 0; x < (size_t)host_width; x++) fwrite(row + x * 4, 1, 3, file);
    }
    free(row);
    if (fclose(file) != 0) host_fail("cannot write", path);
    if (glGetError() != GL_NO_ERROR)
        host_fail("GL error", "with Mesa, MESA_DEBUG=1 names the call");
    return 0;
}

#endif
