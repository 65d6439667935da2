// A view's life, settings and clock.
#include "app/app.h"

#include <stdlib.h>
#include <string.h>

#include "app/controls.h"
#include "app/scenes.h"

// So that a step of 1/30 s is four ticks, however its last bit was rounded.
#define TICK_SLACK 1e-6

app *app_create(const char *scene_name) {
    return app_create_with(scene_name, NULL);
}

app *app_create_with(const char *scene_name, const stand_ins *loaded) {
    const scene_type *type = scene_find(scene_name);
    return type ? app_create_from(type, loaded) : NULL;
}

app *app_create_from(const scene_type *type, const stand_ins *loaded) {
    arena memory = {0};
    app *view = ARENA_NEW(&memory, app, 1);
    view->memory = memory;
    view->type = type;
    view->error = "";
    view->pinned = type->orbit;
    view->frame = ARENA_NEW(&view->memory, render_frame, 1);

    view->settings = arena_alloc(&view->memory, type->settings_size);
    for (int i = 0; i < type->param_count; i++)
        param_store(&type->params[i], view->settings, type->params[i].initial);
    const param *walk = view_param(view, "walk");
    if (walk) view->walk = (const int *)((char *)view->settings + walk->offset);
    stand_ins *own = ARENA_NEW(&view->memory, stand_ins, 1);
    if (loaded) *own = *loaded;
    void *world = type->create(&view->memory, own);
    view->state_size =
        type->state_size + (type->extra_state_size ? type->extra_state_size(world) : 0);
    view->clock = arena_alloc(&view->memory, sizeof(app_clock) + view->state_size);
    view->scene = (scene){.world = world, .settings = view->settings, .state = view->clock + 1};
    renderer_init(&view->renderer);
    app_resize(view, 640, 360, 1, QUALITY_FULL);
    app_seek(view, 0);
    return view;
}

void app_destroy(app *view) {
    renderer_forget(&view->renderer, false);
    arena memory = view->memory;
    arena_free(&memory);
}

const char *app_error(const app *view) {
    return view->error;
}

bool app_set(app *view, const char *id, double value) {
    const param *row = view_param(view, id);
    if (row && param_store(row, view->settings, value)) return true;
    view->error = row ? "That is not a number." : "The scene has no such parameter.";
    return false;
}

static float or_else(float value, float otherwise) {
    return isnan(value) ? otherwise : glm_clamp(value, -1e5F, 1e5F);
}

void app_set_camera(app *view, float azimuth, float elevation, float distance) {
    const orbit own = view->type->orbit;
    view->clock->orbit = (orbit){or_else(azimuth, own.azimuth), or_else(elevation, own.elevation),
                                 or_else(distance, own.distance)};
    view_orbit(view, 0, 0, 1);
    view->pinned = view->clock->orbit;
}

static int64_t ticks_in(double seconds) {
    return (int64_t)(fmin(fmax(seconds, 0), APP_MAX_SECONDS) * APP_TICK_RATE + TICK_SLACK);
}

void app_set_stop(app *view, double begins, double ends) {
    view->stop_begins = ticks_in(begins);
    view->stop_ends = ticks_in(ends);
}

void app_resize(app *view, int width, int height, float pixel_ratio, quality_level level) {
    view->width = width > 1 ? width : 1;
    view->height = height > 1 ? height : 1;
    view->pixel_ratio = pixel_ratio > 0 ? pixel_ratio : 1;
    view->renderer.context.quality = &qualities[level];
}

void app_set_calm(app *view, bool calm) {
    view->scene.calm = calm;
}

double app_time(const app *view) {
    return view_seconds(view);
}

bool app_input(app *view, input_event event) {
    return controls_input(view, event);
}

static bool in_range(app *view, double seconds) {
    if (seconds >= 0 && seconds <= APP_MAX_SECONDS) return true;
    view->error = "The time must be from 0 to 3600 seconds.";
    return false;
}

bool app_step(app *view, double seconds) {
    if (!in_range(view, seconds)) return false;
    app_clock *clock = view->clock;
    const int ticks = (int)((clock->remainder + seconds) * APP_TICK_RATE + TICK_SLACK);
    clock->remainder += seconds - (double)ticks / APP_TICK_RATE;
    for (int i = 0; i < ticks; i++) {
        clock->ticks++;
        controls_hold_keys(view);
        scene *self = view_scene(view);
        clock->walked += self->walking;
        if (view->type->tick) view->type->tick(self);
    }
    if (seconds > 0) view->unsettled = view->turn_waiting = false;
    return true;
}

bool app_seek(app *view, double seconds) {
    if (!in_range(view, seconds)) return false;
    app_input(view, (input_event){.kind = INPUT_RELEASE});
    *view->clock = (app_clock){.orbit = view->pinned};
    memset(view->scene.state, 0, view->state_size);
    if (view->type->start) view->type->start(view_scene(view));
    view->unsettled = view->turn_waiting = false;
    return app_step(view, seconds);
}

void *app_snapshot(app *view, size_t *size) {
    *size = sizeof(app_clock) + view->state_size;
    view->unsettled = false;
    return view->clock;
}
