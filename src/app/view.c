#include "app/view.h"

#include <string.h>

const param *view_param(const app *view, const char *id) {
    for (int i = 0; i < view->type->param_count; i++)
        if (strcmp(view->type->params[i].id, id) == 0) return &view->type->params[i];
    return NULL;
}

double view_seconds(const app *view) {
    return (double)view->clock->ticks / APP_TICK_RATE;
}

scene *view_scene(app *view) {
    view->scene.time = view_seconds(view);
    view->scene.orbit = view->clock->orbit;
    const int64_t tick = view->clock->ticks > 0 ? view->clock->ticks : 1;
    view->scene.walking =
        tick <= view->stop_ends ? tick <= view->stop_begins : view->walk && *view->walk;
    return &view->scene;
}

static double setting(const app *view, const char *id, double otherwise) {
    const param *row = view_param(view, id);
    return row ? param_load(row, view->settings) : otherwise;
}

view_side view_side_of(const app *view, bool right) {
    const bool wipe = setting(view, "wipe", 0) != 0;
    const bool split = !wipe && setting(view, "split", 0) != 0 && view->width > 1;
    const bool comparing = wipe || split;
    int divider = split ? view->width / 2 : 0;
    if (wipe) divider = (int)(setting(view, "wipe-at", 0.5) * view->width + 0.5);
    const pixel_rect shown = {right ? divider : 0, 0, right ? view->width - divider : divider,
                              view->height};
    const pixel_rect viewport = split ? shown : (pixel_rect){0, 0, view->width, view->height};
    return (view_side){.viewport = viewport,
                       .shown = shown,
                       .seen = {.width = viewport.width,
                                .height = viewport.height,
                                .aspect = (float)viewport.width / (float)viewport.height,
                                .pixel_ratio = view->pixel_ratio,
                                .split = split,
                                .comparing = comparing,
                                .effect = comparing ? right : setting(view, "effect", 1) != 0}};
}

bool view_orbit(app *view, float around, float up, float zoom) {
    const orbit min = view->type->orbit_min, max = view->type->orbit_max;
    const orbit from = view->clock->orbit;
    orbit to = {from.azimuth + around, glm_clamp(from.elevation + up, min.elevation, max.elevation),
                glm_clamp(from.distance * zoom, min.distance, max.distance)};
    to.azimuth = max.azimuth - min.azimuth < 360 ? glm_clamp(to.azimuth, min.azimuth, max.azimuth)
                                                 : to.azimuth - 360 * rintf(to.azimuth / 360);
    view->clock->orbit = to;
    view->unsettled = true;
    return to.azimuth != from.azimuth || to.elevation != from.elevation ||
           to.distance != from.distance;
}
