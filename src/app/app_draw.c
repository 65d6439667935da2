// Draws a view, whole or side by side, and reports what it shows.
#include "app/app.h"
#include "app/controls.h"
#include "base/random.h"
#include "render/precompile.h"

static void compose(app *view, const scene_view *part) {
    static const scenery nothing;
    scene *self = view_scene(view);
    if (view->unsettled && view->type->settle) view->type->settle(self);
    view->unsettled = false;
    // Flames wrap around once an hour, before a float grows too coarse for them.
    const int64_t ticks = view->clock->ticks % ((int64_t)APP_MAX_SECONDS * APP_TICK_RATE);
    frame_begin(view->frame, (float)ticks / APP_TICK_RATE);
    view->type->draw(self, part, view->frame);
    if (!view->frame->static_scene) view->frame->static_scene = &nothing;
}

bool app_prepare(app *view) {
    const scene_view part = view_part(view, true, NULL);
    compose(view, &part);
    return precompile_frame(&view->renderer, view->frame);
}

static void write_facts(const app *view, json *out) {
    json_open(out, "failed", '[');
    for (int i = 0; i < EFFECT_COUNT; i++)
        if (view->renderer.context.failed[i]) json_word(out, NULL, effect_names[i]);
    json_close(out, ']');
    view->type->facts(&view->scene, out);
}

static bool facts_changed(app *view) {
    json out = {.text = view->text, .capacity = sizeof view->text};
    json_open(&out, NULL, '{');
    write_facts(view, &out);
    uint32_t digest = 1;
    for (int i = 0; i < out.length; i++) digest = random_bits(digest + (uint8_t)out.text[i]);
    const bool changed = digest != view->facts_digest;
    view->facts_digest = digest;
    return changed;
}

int app_draw(app *view) {
    controls_catch_up(view);
    if (view->type->catch_up) view->type->catch_up(view_scene(view));
    renderer *drawing = &view->renderer;
    renderer_begin(drawing);
    int result = 0;
    // The half with the effects goes first: what they draw off the canvas must come before it.
    const int last = !view_part(view, true, NULL).split;
    for (int right = 1; right >= last; right--) {
        pixel_rect place;
        const scene_view part = view_part(view, right, &place);
        compose(view, &part);
        if (!renderer_draw(drawing, view->frame, place)) {
            view->error = drawing->context.device.error;
            return APP_FAILED;
        }
        if (view->frame->busy) result |= APP_BUSY;
    }

    return facts_changed(view) ? result | APP_FACTS_CHANGED : result;
}

const render_stats *app_last_stats(const app *view) {
    return &view->renderer.context.stats;
}

struct renderer *app_renderer(app *view) {
    return &view->renderer;
}

void app_forget_gpu(app *view) {
    renderer_forget(&view->renderer, true);
}

const char *app_state(app *view) {
    pixel_rect place;
    const scene_view part = view_part(view, true, &place);
    compose(view, &part);
    json out = {.text = view->text, .capacity = sizeof view->text};
    json_open(&out, NULL, '{');
    json_number(&out, "time", app_time(view));
    if (view->walk) json_number(&out, "walked", (double)view->clock->walked / APP_TICK_RATE);

    const pixel_rect box =
        pixel_rect_of(view->frame->cameras[0].view_projection, place, &view->frame->subject, 0);
    json_open(&out, "subject", '{');
    json_number(&out, "x", box.x);
    json_number(&out, "y", box.height ? view->height - box.y - box.height : 0);
    json_number(&out, "width", box.width);
    json_number(&out, "height", box.height);
    json_close(&out, '}');

    const orbit now = view->clock->orbit, own = view->type->orbit;
    json_open(&out, "camera", '{');
    json_number(&out, "azimuth", now.azimuth);
    json_number(&out, "elevation", now.elevation);
    json_number(&out, "distance", now.distance);
    json_bool(&out, "pinned",
              now.azimuth != own.azimuth || now.elevation != own.elevation ||
                  now.distance != own.distance);
    json_close(&out, '}');

    write_facts(view, &out);
    if (view->type->details) view->type->details(&view->scene, view->frame, &out);
    json_close(&out, '}');
    return view->text;
}
