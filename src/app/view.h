// The inside of an app, for the files of this folder.
#ifndef TUSI_APP_VIEW_H
#define TUSI_APP_VIEW_H

#include "render/renderer.h"
#include "scenes/scene.h"

#define APP_TICK_RATE 120 ///< Simulation ticks a second.

/// The start of a snapshot. The scene's state follows it.
typedef struct app_clock {
    _Alignas(16) int64_t ticks;
    int64_t walked;   ///< How many of the ticks had `walking` on.
    double remainder; ///< Seconds that did not fill a tick.
    orbit orbit;
} app_clock;

typedef struct app {
    const scene_type *type;
    scene scene;
    void *settings;
    app_clock *clock;
    size_t state_size; ///< Of the scene's state, which follows the clock.
    orbit pinned;      ///< Where a seek puts the camera.
    bool unsettled;    ///< The viewpoint has moved since the last step.

    const int *walk; ///< The `walk` setting, or NULL.
    /// Up to tick `stop_ends`, the figure walks until tick `stop_begins` and then stands.
    int64_t stop_begins, stop_ends;

    int width, height;
    float pixel_ratio;

    bool keys[KEY_COUNT];
    bool turn_waiting; ///< A key that turns the viewpoint went down, and no tick has followed.
    vec2 turn;         ///< Which way: right and up.
    vec2 stick;
    bool pressed, dragging;
    vec2 pointer; ///< Where the press began, or where the drag last was.

    render_frame *frame;
    renderer renderer;

    uint32_t facts_digest;
    const char *error;
    char text[8192];
    arena memory;
} app;

/// NULL if the scene has none of that id.
const param *view_param(const app *view, const char *id);

/// Seconds since the start.
double view_seconds(const app *view);

/// Brings the scene's clock and viewpoint up to date, and returns it.
scene *view_scene(app *view);

/// What is on one side of the divider. Without `split` or `wipe`, all of the picture is on the
/// right.
typedef struct view_side {
    scene_view seen;
    pixel_rect viewport; ///< Its camera's picture: a half when split, and otherwise the canvas.
    pixel_rect shown;    ///< The part of that which is drawn. It may be empty.
} view_side;

view_side view_side_of(const app *view, bool right);

/// Turns by degrees and scales the distance, within the scene's limits. Returns whether it moved.
bool view_orbit(app *view, float around, float up, float zoom);

#endif
