// Any run of edits, mistakes and reverts, under the sanitizers, on a real GLES 3 context.
#include "check.h"

#include <SDL.h>
#include <sanitizer/lsan_interface.h>

#include "app/app.h"
#include "platform/window.h"
#include "render/shader_editor.h"
#include "shaders.h"

enum { WIDTH = 96, HEIGHT = 64, ROUNDS = 16 };
enum { UNTOUCHED, EDITED, BROKEN, CHOICES };

/// Code of each shader, and what the choices put in its place.
static const struct {
    const char *source, *code[CHOICES];
} shaders[] = {
    {glsl_standard, {"mesh_display(light_surface()", "mesh_display(vec3(0.5)", "undeclared(0"}},
    {glsl_outline, {"vec4(color.rgb, 1.0)", "vec4(color.bgr, 1.0)", "undeclared(0)"}},
};

static void add(shader_editor *editor, int which, int choice) {
    const char *source = shaders[which].source, *old = shaders[which].code[UNTOUCHED];
    const char *at = strstr(source, old);
    assert_non_null(at);
    const size_t room = strlen(source) + 64;
    char *text = malloc(room);
    snprintf(text, room, "%.*s%s%s", (int)(at - source), source, shaders[which].code[choice],
             at + strlen(old));
    shader_editor_add(editor, (shader_edit){source, text, 0});
}

static uint32_t digest_of_picture(app *view) {
    static uint32_t pixels[WIDTH * HEIGHT];
    assert_false(app_draw(view) & APP_FAILED);
    glReadPixels(0, 0, WIDTH, HEIGHT, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    assert_int_equal(glGetError(), GL_NO_ERROR);
    uint32_t digest = 1;
    for (int i = 0; i < WIDTH * HEIGHT; i++) digest = random_bits(digest + pixels[i]);
    return digest;
}

TEST(the_picture_depends_only_on_the_last_proposal_that_compiled) {
    static shader_editor editor;
    app *view = app_create("outline");
    app_resize(view, WIDTH, HEIGHT, 1, QUALITY_LOW);
    // By a bit for each shader that is edited.
    uint32_t pictures[1 << COUNT_OF(shaders)] = {digest_of_picture(view)}, seed = 1;
    const int program_count = app_renderer(view)->context.device.program_count;
    int live = 0, refusals = 0;
    for (int round = 0; round < ROUNDS; round++) {
        int proposed = 0;
        bool broken = false;
        shader_editor_begin(&editor);
        for (int i = 0; i < COUNT_OF(shaders); i++) {
            const int choice =
                round < COUNT_OF(pictures) ? round >> i & 1 : next_below(&seed, CHOICES);
            if (choice != UNTOUCHED) add(&editor, i, choice);
            proposed |= (choice == EDITED) << i;
            broken |= choice == BROKEN;
        }
        editor_verdict verdict = EDITOR_COMPILING;
        while (verdict == EDITOR_COMPILING)
            verdict = shader_editor_poll(&editor, app_renderer(view));
        assert_int_equal(verdict, broken ? EDITOR_REFUSED : EDITOR_ACCEPTED);
        if (broken) assert_non_null(strstr(editor.log, "undeclared"));
        refusals += broken;
        live = broken ? live : proposed;
        if (!pictures[live]) pictures[live] = digest_of_picture(view);
        assert_int_equal(digest_of_picture(view), pictures[live]);
    }
    assert_true(refusals > 0);
    for (int i = 1; i < COUNT_OF(pictures); i++) assert_int_not_equal(pictures[i], pictures[i - 1]);
    assert_int_equal(app_renderer(view)->context.device.program_count, program_count);
    app_destroy(view);
}

int main(void) {
    SDL_setenv("SDL_VIDEODRIVER", "offscreen", 1);
    SDL_setenv("EGL_PLATFORM", "surfaceless", 0);
    __lsan_disable(); // The driver keeps what it starts with.
    window shown = window_open("Tusi", WIDTH, HEIGHT, 0);
    __lsan_enable();
    if (!shown.sdl) {
        fprintf(stderr, "No GLES 3 context: %s\n", SDL_GetError());
        return 1;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_picture_depends_only_on_the_last_proposal_that_compiled),
    };
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    __lsan_do_leak_check(); // Now, because unloading the driver strands memory of its own.
    window_close(&shown);
    return failed;
}
