// The occluder fade in somebody else's engine: a figure of two boxes between two walls.
// Usage: host OUT.ppm [mode] [silhouette] [dither] [seconds] [the figure's x]
#include <cglm/cglm.h>

#include "blue_noise.h"
#include "host.h"
#include "occluder.h"

static const char VERTEX[] =
    "uniform mat4 view, projection;\n"
    "uniform vec3 corners[2];\n"
    "out vec4 clip;\n"
    "void main() {\n" // A box as one strip of 14 vertices.
    "  ivec3 corner = (ivec3(0x287a, 0x02af, 0x31e3) >> gl_VertexID) & 1;\n"
    "  vec4 seen = view * vec4(mix(corners[0], corners[1], vec3(corner)), 1);\n"
    "  gl_Position = projection * seen;\n"
    "  clip = vec4(gl_Position.xy, -seen.z, gl_Position.w);\n"
    "}\n";

static const char FRAGMENT[] =
    "#include \"shaders/effects/occluder.glsl\"\n"
    "uniform vec4 shape, cut, hole;\n"
    "uniform vec3 color;\n"
    "uniform float fade, strength;\n"
    "uniform sampler2D noise;\n"
    "in vec4 clip;\n"
    "out vec4 pixel;\n"
    "void main() {\n"
    "  ivec2 at = ivec2(gl_FragCoord.xy);\n"
    "  float threshold = cut.y < 2.0 ? tusi_occluder_threshold(cut, at)\n"
    "      : tusi_dither_threshold(texelFetch(noise, at & 31, 0).r * 255.0, 256.0);\n"
    "  vec3 point = vec3(clip.xy / clip.w, clip.z);\n"
    "  if (fade * tusi_occluder_cut(shape, cut, hole, point) >= threshold) discard;\n"
    "  pixel = vec4(strength > 0.0 ? tusi_occluder_silhouette(color, strength) : color, 1);\n"
    "}\n";

static GLuint program;
#define UNIFORM(name) glGetUniformLocation(program, name)

static void draw(const tusi_box *boxes, int count, const float color[3], float fade) {
    glUniform3fv(UNIFORM("color"), 1, color);
    glUniform1f(UNIFORM("fade"), fade);
    for (int i = 0; i < count; i++) {
        glUniform3fv(UNIFORM("corners"), 2, (const float *)&boxes[i]);
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 14);
    }
}

int main(int argc, char **argv) {
    host_open(300, 200);
    program = host_program(VERTEX, FRAGMENT);
    tusi_occluder occluder = tusi_occluder_defaults();
    tusi_occluder_subject hero = tusi_occluder_subject_defaults();
    if (argc > 2) occluder.mode = SDL_atoi(argv[2]);
    if (argc > 3) occluder.silhouette = (float)SDL_atof(argv[3]);
    if (argc > 4) occluder.dither = (tusi_dither)SDL_atoi(argv[4]);
    const float seconds = argc > 5 ? (float)SDL_atof(argv[5]) : 1;
    const float x = hero.position[0] = argc > 6 ? (float)SDL_atof(argv[6]) : 0;
    const tusi_box figure[2] = {{{x - 0.3F, 0, -0.2F}, {x + 0.3F, 1.8F, 0.2F}},
                                {{x - 0.5F, 1, 0.25F}, {x + 0.5F, 1.3F, 0.4F}}};
    const tusi_box walls[2] = {{{-2.5F, -2, 2}, {2.5F, 4, 2.5F}}, {{-9, -9, -3}, {9, 9, -2}}};

    uint8_t ranks[TUSI_BLUE_NOISE_SIZE * TUSI_BLUE_NOISE_SIZE];
    tusi_blue_noise(ranks);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, TUSI_BLUE_NOISE_SIZE, TUSI_BLUE_NOISE_SIZE, 0, GL_RED,
                 GL_UNSIGNED_BYTE, ranks);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);

    // Each frame: find the boxes in the way, move their fades, and place the hole.
    vec3 eye = {0, 1, 10};
    mat4 view;
    mat4 projection;
    glm_lookat(eye, (vec3){0, 1, 0}, GLM_YUP, view);
    glm_perspective(glm_rad(40), 1.5F, 0.1F, 50, projection);
    bool blocking[2];
    float fades[2] = {0};
    tusi_occluder_find(&occluder, eye, &hero, 1, &(tusi_occluder_boxes){.boxes = walls, .count = 2},
                       blocking);
    tusi_occluder_fade(&occluder, blocking, fades, 2, seconds);
    const tusi_occluder_hole hole =
        tusi_occluder_project(&hero, (float *)view, (float *)projection);
    float shape[4];
    float cut[4];
    tusi_occluder_uniforms(&occluder, 1.5F, shape, cut);
    glUniformMatrix4fv(UNIFORM("view"), 1, GL_FALSE, (float *)view);
    glUniformMatrix4fv(UNIFORM("projection"), 1, GL_FALSE, (float *)projection);
    glUniform4fv(UNIFORM("shape"), 1, shape);
    glUniform4fv(UNIFORM("cut"), 1, cut);
    glUniform4f(UNIFORM("hole"), hole.x, hole.y, hole.depth, hole.weight);

    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    draw(&walls[0], 1, (vec3){0.4F, 0, 0}, fades[0]);
    draw(&walls[1], 1, (vec3){0, 0.4F, 0}, fades[1]);

    // The silhouette goes after the walls and before the figure, and adds to each pixel once.
    if (occluder.mode > 0 && occluder.silhouette > 0) {
        glDepthFunc(GL_GREATER);
        glDepthMask(GL_FALSE);
        glEnable(GL_STENCIL_TEST);
        glStencilFunc(GL_EQUAL, 0, 0xff);
        glStencilOp(GL_KEEP, GL_KEEP, GL_INCR);
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE);
        glUniform1f(UNIFORM("strength"), occluder.silhouette);
        draw(figure, 2, occluder.silhouette_color, 0);
        glUniform1f(UNIFORM("strength"), 0);
        glDisable(GL_BLEND);
        glDisable(GL_STENCIL_TEST);
        glDepthMask(GL_TRUE);
        glDepthFunc(GL_LESS);
    }
    draw(figure, 2, (vec3){1, 1, 0}, 0);
    return host_save(argv[1]);
}
