#include "outline_gl.h"

#include <string.h>

#define LENGTH(array) ((int)(sizeof(array) / sizeof((array)[0])))

/// Targets grow in steps of this many pixels, so that a moving selection seldom reallocates them.
#define GROWTH 128

// The first five textures are also the units that the programs read them from.
enum { MASK, CUSTOM_DEPTH, SCENE_DEPTH, PALETTE, SEEDS, MORE_SEEDS };
// The first two framebuffers are those of tusi_outline_target.
enum { SEED_FRAMEBUFFERS = 2 };
enum { CLASSIC, SEED, FLOOD, WIDE };
enum { AREA, SCENE, BAND, DEPTH, STEP };

static bool fail(tusi_outline_gl *gl, const char *message) {
    memcpy(gl->error, message, strlen(message) + 1);
    return false;
}

static void bind_texture(int unit, GLuint texture) {
    glActiveTexture(GL_TEXTURE0 + (GLenum)unit);
    glBindTexture(GL_TEXTURE_2D, texture);
}

static GLuint texture_for(tusi_outline_gl *gl, int index) {
    static const GLenum formats[] = {
        GL_R8, GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT24, GL_RGBA8, GL_RG32UI, GL_RG32UI};
    GLuint *name = &gl->textures[index];
    if (*name) return *name;
    glGenTextures(1, name);
    bind_texture(0, *name);
    glTexStorage2D(GL_TEXTURE_2D, 1, formats[index],
                   index == PALETTE ? TUSI_OUTLINE_IDS : gl->width,
                   index == PALETTE ? 2 : gl->height);
    // A depth or integer texture with the default, linear filter reads as zero.
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glBindTexture(GL_TEXTURE_2D, 0);
    return *name;
}

static void attach(tusi_outline_gl *gl, GLenum point, int texture) {
    glFramebufferTexture2D(GL_FRAMEBUFFER, point, GL_TEXTURE_2D, texture_for(gl, texture), 0);
}

static void bind_framebuffer(tusi_outline_gl *gl, int index) {
    GLuint *name = &gl->framebuffers[index];
    bool fresh = *name == 0;
    if (fresh) glGenFramebuffers(1, name);
    glBindFramebuffer(GL_FRAMEBUFFER, *name);
    if (!fresh) return;
    if (index == TUSI_OUTLINE_SELECTION) attach(gl, GL_COLOR_ATTACHMENT0, MASK);
    if (index < SEED_FRAMEBUFFERS)
        attach(gl, GL_DEPTH_ATTACHMENT, CUSTOM_DEPTH + index);
    else
        attach(gl, GL_COLOR_ATTACHMENT0, SEEDS + index - SEED_FRAMEBUFFERS);
}

static void drop_targets(tusi_outline_gl *gl) {
    glDeleteFramebuffers(LENGTH(gl->framebuffers), gl->framebuffers);
    glDeleteTextures(LENGTH(gl->textures), gl->textures);
    memset(gl->framebuffers, 0, sizeof gl->framebuffers);
    memset(gl->textures, 0, sizeof gl->textures);
    memset(gl->palette, 0, sizeof gl->palette);
}

static int grown(int size, int needed) {
    return needed <= size ? size : (needed + GROWTH - 1) / GROWTH * GROWTH;
}

bool tusi_outline_gl_begin(tusi_outline_gl *gl, const tusi_outline_plan *plan,
                           tusi_outline_target target) {
    const int *area = plan->rectangle, *viewport = plan->viewport;
    bool resized = area[2] > gl->width || area[3] > gl->height;
    if (resized) {
        drop_targets(gl);
        gl->width = grown(gl->width, area[2]);
        gl->height = grown(gl->height, area[3]);
    }
    bind_framebuffer(gl, (int)target);
    if (resized && glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        gl->width = gl->height = 0;
        return fail(gl, "The GPU has no room for an outline buffer of this size.");
    }

    // The picture slides so that the rectangle's corner falls on the target's.
    glViewport(viewport[0] - area[0], viewport[1] - area[1], viewport[2], viewport[3]);
    glScissor(0, 0, area[2], area[3]);
    glEnable(GL_SCISSOR_TEST);
    glEnable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);
    glDisable(GL_STENCIL_TEST);
    glDepthFunc(GL_LESS);
    glDepthMask(GL_TRUE);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    if (target == TUSI_OUTLINE_SELECTION) glClearBufferfv(GL_COLOR, 0, (const GLfloat[4]){0});
    glClearBufferfv(GL_DEPTH, 0, (const GLfloat[1]){1});
    return true;
}

static bool link_program(tusi_outline_gl *gl, int index) {
    static const char *const samplers[] = {"u_mask", "u_custom_depth", "u_scene_depth", "u_palette",
                                           "u_seeds"};
    static const char *const uniforms[] = {"u_area", "u_scene", "u_band", "u_depth", "u_step"};
    static const char *const passes[] = {"CLASSIC", "SEED", "FLOOD", "WIDE"};
    if (!gl->source) return fail(gl, "Set `source` to the text of outline.glsl.");

    GLuint name = glCreateProgram(), shaders[2];
    for (int stage = 0; stage < 2; stage++) {
        const char *parts[] = {"#version 300 es\nprecision highp float;\nprecision highp int;\n"
                               "#define TUSI_OUTLINE_PASSES\n#define TUSI_OUTLINE_",
                               passes[index], stage == 0 ? "\n#define VERTEX\n" : "\n", gl->source};
        shaders[stage] = glCreateShader(stage == 0 ? GL_VERTEX_SHADER : GL_FRAGMENT_SHADER);
        glShaderSource(shaders[stage], LENGTH(parts), parts, NULL);
        glCompileShader(shaders[stage]);
        glAttachShader(name, shaders[stage]);
    }
    glLinkProgram(name);
    GLint linked = 0;
    glGetProgramiv(name, GL_LINK_STATUS, &linked);
    if (!linked) {
        glGetShaderInfoLog(shaders[1], sizeof gl->error, NULL, gl->error);
        if (!gl->error[0]) glGetProgramInfoLog(name, sizeof gl->error, NULL, gl->error);
        glDeleteProgram(name);
    }
    glDeleteShader(shaders[0]);
    glDeleteShader(shaders[1]);
    if (!linked) return false;

    gl->programs[index].name = name;
    glUseProgram(name);
    for (int unit = 0; unit < LENGTH(samplers); unit++)
        glUniform1i(glGetUniformLocation(name, samplers[unit]), unit);
    for (int i = 0; i < LENGTH(uniforms); i++)
        gl->programs[index].uniforms[i] = glGetUniformLocation(name, uniforms[i]);
    return true;
}

/// Covers the plan's rectangle, which starts at (`x`, `y`) of the bound framebuffer.
static bool run_pass(tusi_outline_gl *gl, const tusi_outline_plan *plan, int index, int step, int x,
                     int y, const tusi_outline_depth *scene) {
    const struct tusi_outline_program *program = &gl->programs[index];
    if (!program->name && !link_program(gl, index)) return false;
    const int *area = plan->rectangle;
    const tusi_outline *settings = &plan->settings;
    const GLint *uniforms = program->uniforms;
    glUseProgram(program->name);
    glUniform4i(uniforms[AREA], x, y, area[2] - 1, area[3] - 1);
    glUniform4f(uniforms[STEP], (float)step, settings->tolerance, settings->depth_range[0],
                settings->depth_range[1]);
    if (scene) {
        glUniform4i(uniforms[SCENE], area[0] - scene->x, area[1] - scene->y, 0, 0);
        glUniform4fv(uniforms[BAND], 1, plan->band);
        glUniform4fv(uniforms[DEPTH], 1, plan->depth);
    }
    glViewport(x, y, area[2], area[3]);
    glScissor(x, y, area[2], area[3]);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    return true;
}

static void bind_inputs(tusi_outline_gl *gl, const tusi_outline_plan *plan, GLuint scene_depth) {
    bool fresh = gl->textures[PALETTE] == 0;
    bind_texture(PALETTE, texture_for(gl, PALETTE));
    if (fresh || memcmp(gl->palette, plan->palette, sizeof gl->palette) != 0) {
        memcpy(gl->palette, plan->palette, sizeof gl->palette);
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, TUSI_OUTLINE_IDS, 2, GL_RGBA, GL_UNSIGNED_BYTE,
                        gl->palette);
    }
    bind_texture(SCENE_DEPTH, scene_depth);
    bind_texture(CUSTOM_DEPTH, gl->textures[CUSTOM_DEPTH]);
    bind_texture(SEEDS, 0);
}

bool tusi_outline_gl_draw(tusi_outline_gl *gl, const tusi_outline_plan *plan, GLuint framebuffer,
                          const tusi_outline_depth *scene) {
    const int *area = plan->rectangle;
    // Where the scene's depth is not wanted, the custom depth stands in, and so hides nothing.
    tusi_outline_depth depth = {gl->textures[CUSTOM_DEPTH], area[0], area[1]};
    if (plan->needs_scene_depth && scene)
        depth = *scene;
    else if (plan->needs_scene_depth)
        depth.texture = gl->textures[SCENE_DEPTH];
    if (!depth.texture || !gl->textures[MASK])
        return fail(gl, "The outline lacks the selection or the scene's depth: draw them first.");

    if (!gl->vertex_array) glGenVertexArrays(1, &gl->vertex_array);
    glBindVertexArray(gl->vertex_array);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glDisable(GL_BLEND);
    bind_inputs(gl, plan, depth.texture);

    bool ok = true;
    int floods = plan->pass_count - 1;
    for (int pass = 0; ok && pass < floods; pass++) {
        bind_framebuffer(gl, SEED_FRAMEBUFFERS + pass % 2);
        bind_texture(MASK, gl->textures[MASK]);
        ok = run_pass(gl, plan, pass == 0 ? SEED : FLOOD, 1 << (floods - pass), 0, 0, NULL);
        bind_texture(SEEDS, gl->textures[SEEDS + pass % 2]);
    }

    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    bind_texture(MASK, gl->textures[MASK]);
    glEnable(GL_BLEND);
    glBlendEquation(GL_FUNC_ADD);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    ok = ok && run_pass(gl, plan, floods ? WIDE : CLASSIC, (int)plan->settings.step, area[0],
                        area[1], &depth);

    for (int unit = SEEDS; unit >= 0; unit--) bind_texture(unit, 0);
    glBindVertexArray(0);
    glDisable(GL_BLEND);
    glDisable(GL_SCISSOR_TEST);
    glViewport(plan->viewport[0], plan->viewport[1], plan->viewport[2], plan->viewport[3]);
    return ok;
}

GLuint tusi_outline_gl_custom_depth(const tusi_outline_gl *gl) {
    return gl->textures[CUSTOM_DEPTH];
}

void tusi_outline_gl_release(tusi_outline_gl *gl) {
    drop_targets(gl);
    glDeleteVertexArrays(1, &gl->vertex_array);
    for (int i = 0; i < LENGTH(gl->programs); i++) glDeleteProgram(gl->programs[i].name);
    const char *source = gl->source;
    *gl = (tusi_outline_gl){.source = source};
}
