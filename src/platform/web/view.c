// What JavaScript calls: app.h, for one view a module instance. tools/wasm.d.ts gives the types.
// JavaScript owns the animation loop and the size of the canvas.
#include "platform/web/view.h"

#include <emscripten.h>
#include <emscripten/html5_webgl.h>

#include "platform/events.h"
#include "platform/web/sdl_listeners.h"
#include "platform/window.h"

static window shown;
static app *view;
static bool changed;
static stand_ins loaded;

stand_ins *view_stand_ins(void) {
    return &loaded;
}

app *view_app(void) {
    return view;
}

// Hands each event to the app as it happens. SDL keeps a key from the browser if this accepts it.
static int deliver(void *unused, SDL_Event *event) {
    (void)unused;
    input_event input;
    if (!view || !events_translate(event, shown.sdl, &input)) return 0;
    // SDL rounds down to its steps, which would put a pointer in the pixel before its own.
    if (input.kind >= INPUT_POINTER_DOWN && input.kind <= INPUT_POINTER_UP) {
        input.x += 1.0F / POINTER_STEPS;
        input.y += 1.0F / POINTER_STEPS;
    }
    changed |= app_input(view, input);
    return 1;
}

static void enable_extensions(void) {
    static const char *const names[] = {"EXT_texture_filter_anisotropic",
                                        "KHR_parallel_shader_compile"};
    for (size_t i = 0; i < SDL_arraysize(names); i++)
        emscripten_webgl_enable_extension(emscripten_webgl_get_current_context(), names[i]);
}

EMSCRIPTEN_KEEPALIVE bool view_start(void) {
    shown = window_open(NULL, POINTER_STEPS, POINTER_STEPS, 0);
    if (!shown.sdl) return false;
    SDL_SetEventFilter(deliver, NULL);
    enable_extensions();
    return true;
}

static void close_scene(void) {
    if (view) app_destroy(view);
    view = NULL;
}

EMSCRIPTEN_KEEPALIVE bool view_open(const char *scene_name) {
    close_scene();
    view = app_create_with(scene_name, &loaded);
    return view != NULL;
}

EMSCRIPTEN_KEEPALIVE void view_stop(void) {
    close_scene();
    window_close(&shown);
}

EMSCRIPTEN_KEEPALIVE void view_forget_gpu(void) {
    if (view) app_forget_gpu(view);
}

EMSCRIPTEN_KEEPALIVE bool view_pump(void) {
    const bool redraw = changed;
    changed = false;
    return redraw;
}

EMSCRIPTEN_KEEPALIVE bool view_input(input_kind kind, input_key key, float x, float y, bool shift) {
    if (kind == INPUT_RELEASE) SDL_ResetKeyboard();
    return app_input(view, (input_event){.kind = kind, .key = key, .x = x, .y = y, .shift = shift});
}

EMSCRIPTEN_KEEPALIVE const char *view_error(void) {
    return view ? app_error(view) : "This build has no such scene, or memory ran out.";
}

EMSCRIPTEN_KEEPALIVE bool view_set(const char *id, double value) {
    return app_set(view, id, value);
}

EMSCRIPTEN_KEEPALIVE void view_set_camera(float azimuth, float elevation, float distance) {
    app_set_camera(view, azimuth, elevation, distance);
}

EMSCRIPTEN_KEEPALIVE void view_set_stop(double begins, double ends) {
    app_set_stop(view, begins, ends);
}

EMSCRIPTEN_KEEPALIVE void view_resize(int width, int height, float ratio, quality_level level) {
    app_resize(view, width, height, ratio, level);
}

EMSCRIPTEN_KEEPALIVE void view_set_calm(bool calm) {
    app_set_calm(view, calm);
}

EMSCRIPTEN_KEEPALIVE bool view_seek(double seconds) {
    return app_seek(view, seconds);
}

EMSCRIPTEN_KEEPALIVE bool view_step(double seconds) {
    return app_step(view, seconds);
}

EMSCRIPTEN_KEEPALIVE double view_time(void) {
    return app_time(view);
}

EMSCRIPTEN_KEEPALIVE bool view_prepare(void) {
    return app_prepare(view);
}

EMSCRIPTEN_KEEPALIVE int view_draw(void) {
    return app_draw(view);
}

EMSCRIPTEN_KEEPALIVE int view_draw_calls(void) {
    return app_last_stats(view)->draw_calls;
}

EMSCRIPTEN_KEEPALIVE int view_triangles(void) {
    return app_last_stats(view)->triangles;
}

EMSCRIPTEN_KEEPALIVE const char *view_state(void) {
    return app_state(view);
}

EMSCRIPTEN_KEEPALIVE void *view_snapshot(void) {
    size_t size = 0;
    return app_snapshot(view, &size);
}

EMSCRIPTEN_KEEPALIVE size_t view_snapshot_size(void) {
    size_t size = 0;
    app_snapshot(view, &size);
    return size;
}
