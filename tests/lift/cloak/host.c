// A red egg cloaks itself in front of a chequered wall, behind a green post.
// Usage: host out.ppm SECONDS STRENGTH [X]
#include <cglm/cglm.h>

#include "cloak_gl.h"
#include "host.h"

enum { WIDTH = 480, HEIGHT = 360, GRID = 48 };

// Any mesh will do. This one is a grid of quads, made from the vertex's number.
static const char vertex[] =
    "uniform mat4 view, projection; uniform vec3 center, size; uniform bool egg;\n"
    "out vec3 local, world, normal, eye;\n"
    "void main() {\n"
    "  int quad = gl_VertexID / 6, corner = int[](0, 1, 2, 2, 1, 3)[gl_VertexID % 6];\n"
    "  vec2 uv = vec2(quad % 48 + corner % 2, quad / 48 + corner / 2) / 24.0 - 1.0;\n"
    "  vec2 turn = uv * vec2(3.14159, 1.570796);\n"
    "  vec3 ball = vec3(sin(turn.x) * cos(turn.y), sin(turn.y), cos(turn.x) * cos(turn.y));\n"
    "  local = (egg ? ball : vec3(uv, 0)) * size; world = center + local;\n"
    "  normal = mat3(view) * (ball / size); eye = (view * vec4(world, 1)).xyz;\n"
    "  gl_Position = projection * vec4(eye, 1);\n"
    "}\n";

static const char scenery_fragment[] =
    "in vec3 world; out vec4 color;\n"
    "void main() {\n"
    "  float chequer = mod(floor(world.x * 2.5) + floor(world.y * 2.5), 2.0);\n"
    "  color = vec4(world.z > 0.0 ? vec3(0, 1, 0) : vec3(0.1 + 0.3 * chequer), 1);\n"
    "}\n";

static const char body_fragment[] =
    "#include \"shaders/effects/cloak.glsl\"\n"
    "uniform mat4 glass, edge; uniform sampler2D behind, depth, noise;\n"
    "in vec3 local, world, normal, eye; out vec4 color;\n"
    "void main() {\n"
    "  vec3 n = normalize(normal), armor = vec3(0.3 + 0.5 * n.z, 0, 0);\n"
    "  vec3 bent = tusi_cloak_refract(glass, behind, depth, noise, n, world);\n"
    "  vec3 clear = tusi_cloak_glass(glass, bent, dot(n, normalize(eye)));\n"
    "  float above = tusi_cloak_distance(edge, noise, local);\n"
    "  color = vec4(mix(clear, armor, tusi_cloak_armor(above)), 1);\n"
    "  color.rgb += tusi_cloak_glow(edge, local, above);\n"
    "}\n";

static void draw(GLuint program, const tusi_view *view, vec3 center, vec3 size) {
    glUniformMatrix4fv(glGetUniformLocation(program, "view"), 1, GL_FALSE, view->view);
    glUniformMatrix4fv(glGetUniformLocation(program, "projection"), 1, GL_FALSE, view->projection);
    glUniform3fv(glGetUniformLocation(program, "center"), 1, center);
    glUniform3fv(glGetUniformLocation(program, "size"), 1, size);
    glUniform1i(glGetUniformLocation(program, "egg"), size[2] > 0);
    glDrawArrays(GL_TRIANGLES, 0, GRID * GRID * 6);
}

static void attach(GLenum attachment, GLenum format) {
    GLuint buffer = 0;
    glGenRenderbuffers(1, &buffer);
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, 4, format, WIDTH, HEIGHT);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
}

int main(int count, char **words) {
    if (count < 4) host_fail("usage", "host out.ppm SECONDS STRENGTH [X]");
    const float time = strtof(words[2], NULL), x = count > 4 ? strtof(words[4], NULL) : 0;
    host_open(WIDTH, HEIGHT);
    tusi_cloak_target target = {0, WIDTH, HEIGHT, GL_RGBA8, GL_DEPTH24_STENCIL8};
    glGenFramebuffers(1, &target.framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
    attach(GL_COLOR_ATTACHMENT0, target.color_format);
    attach(GL_DEPTH_STENCIL_ATTACHMENT, target.depth_format);

    mat4 look, lens;
    glm_lookat((vec3){x, 1, 4.3F}, (vec3){x, 1, 0}, GLM_YUP, look);
    glm_perspective(glm_rad(42), (float)WIDTH / HEIGHT, 0.1F, 50, lens);
    const tusi_view view = tusi_view_make(look[0], lens[0], WIDTH, HEIGHT);

    // 1. Draw the scene, once.
    glEnable(GL_DEPTH_TEST);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    GLuint program = host_program(vertex, scenery_fragment);
    draw(program, &view, (vec3){0, 1, -1.6F}, (vec3){9, 4, 0});
    draw(program, &view, (vec3){x + 0.4F, 1, 1.2F}, (vec3){0.06F, 4, 0});

    // 2. Move the edge.
    tusi_cloak cloak = tusi_cloak_defaults();
    cloak.strength = strtof(words[3], NULL);
    tusi_cloak_body body = tusi_cloak_body_defaults();
    body.local_bounds = (tusi_box){{-0.6F, -0.9F, -0.6F}, {0.6F, 0.9F, 0.6F}};
    body.bounds = (tusi_box){{x - 0.6F, 0.1F, -0.6F}, {x + 0.6F, 1.9F, 0.6F}};
    body.progress = tusi_cloak_sweep(&cloak, body.progress, true, time);

    // 3. Copy what is behind the body.
    tusi_cloak_plan plan;
    tusi_cloak_gl gl = {0};
    if (!tusi_cloak_make_plan(&cloak, &view, &body, time, &plan))
        host_fail("cloak", "out of sight");
    if (!tusi_cloak_gl_copy(&gl, &plan, &target)) host_fail("cloak", gl.error);

    // 4. Draw the body.
    program = host_program(vertex, body_fragment);
    glUniformMatrix4fv(glGetUniformLocation(program, "glass"), 1, GL_FALSE, plan.glass);
    glUniformMatrix4fv(glGetUniformLocation(program, "edge"), 1, GL_FALSE, plan.edge);
    tusi_cloak_gl_bind(&gl, 0);
    glUniform1i(glGetUniformLocation(program, "behind"), 0);
    glUniform1i(glGetUniformLocation(program, "depth"), 1);
    glUniform1i(glGetUniformLocation(program, "noise"), 2);
    draw(program, &view, (vec3){x, 1, 0}, (vec3){0.6F, 0.9F, 0.6F});

    // The window's format may differ from the target's, so resolve the samples on the way there.
    tusi_cloak_copy(&gl, (tusi_cloak_rect){0, 0, WIDTH, HEIGHT});
    glBindFramebuffer(GL_READ_FRAMEBUFFER, gl.framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    glBlitFramebuffer(0, 0, WIDTH, HEIGHT, 0, 0, WIDTH, HEIGHT, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    tusi_cloak_gl_release(&gl);
    return host_save(words[1]);
}
