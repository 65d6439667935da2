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

static bool is_on(const app *view, const char *id, bool otherwise) {
    const param *row = view_param(view, id);
    return row ? param_load(row, view->settings) != 0 : otherwise;
}

scene_view view_part(const app *view, bool right, pixel_rect *place) {
    const bool split = is_on(view, "split", false) && view->width > 1;
    const int left = split ? view->width / 2 : 0;
    const int width = split && !right ? left : view->width - left;
    if (place) *place = (pixel_rect){right ? left : 0, 0, width, view->height};
    return (scene_view){.width = width,
                        .height = view->height,
                        .aspect = (float)width / (float)view->height,
                        .pixel_ratio = view->pixel_ratio,
                        .split = split,
                        .effect = split ? right : is_on(view, "effect", true)};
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
