// The frame inspector, as web/inspect/panel.js calls it.
#include <emscripten.h>

#include "base/json.h"
#include "platform/web/view.h"
#include "render/passes/inspector.h"

static inspector watching;

/// Draws the first `limit` draws of each frame from now on, or shows a renderer_buffer.
EMSCRIPTEN_KEEPALIVE void inspector_open(int limit, renderer_buffer shown) {
    watching.limit = limit;
    watching.shown = shown;
    inspector_attach(&watching, app_renderer(view_app()));
}

EMSCRIPTEN_KEEPALIVE void inspector_close(void) {
    app_renderer(view_app())->context.observer = NULL;
}

/// JSON about the last frame: `used`, its `count` of draws, and the draw at `index`.
EMSCRIPTEN_KEEPALIVE const char *inspector_report(int index) {
    static char text[512];
    json out = {.text = text, .capacity = sizeof text};
    json_open(&out, NULL, '{');
    json_number(&out, "used", watching.used);
    json_number(&out, "count", watching.draw_count);
    if (index >= 0 && index < watching.draw_count) {
        const draw_record *record = &watching.draws[index];
        json_open(&out, "draw", '{');
        json_word(&out, "pass", record->pass);
        json_word(&out, "camera", record->camera ? record->camera : "light");
        json_word(&out, "mesh", record->mesh);
        json_word(&out, "shader", record->shader);
        json_number(&out, "stage", record->stage);
        json_number(&out, "domain", record->domain);
        json_number(&out, "depthState", record->depth_state);
        json_number(&out, "instances", record->instances);
        json_number(&out, "triangles", record->triangles);
        json_close(&out, '}');
    }
    json_close(&out, '}');
    return text;
}
