// One running view: a scene, its settings, its clock and its renderer. This is everything that a
// platform calls. Only the drawing calls touch GL, and they need a current GLES 3 context.
#ifndef TUSI_APP_APP_H
#define TUSI_APP_APP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "render/quality.h"
#include "render/stats.h"
#include "scenes/input.h"

#define APP_MAX_SECONDS 3600 ///< The farthest that one seek or step may go.

typedef struct app app;
struct renderer;
struct scene_type;
struct stand_ins;

/// What app_draw() reports, as bits.
enum {
    APP_FAILED = 1,        ///< Nothing was drawn, and app_error() says why.
    APP_FACTS_CHANGED = 2, ///< The slow part of app_state(), which captions show, is new.
    APP_BUSY = 4,          ///< Draw again even while paused: a pick is on its way back.
};

/// Builds the scene of that name, at time 0 with default settings. NULL if this build lacks it.
app *app_create(const char *scene_name);

/// The same, with things that the reader loaded. What `loaded` points at must outlive the view.
app *app_create_with(const char *scene_name, const struct stand_ins *loaded);

/// The same, for a scene that is not in the list, such as a test's. `loaded` may be NULL.
app *app_create_from(const struct scene_type *type, const struct stand_ins *loaded);

/// Deletes its GL objects too, so call it while the context is current.
void app_destroy(app *view);

/// The cause of the last failure, in English.
const char *app_error(const app *view);

/// Sets a parameter from the scene's params.def, clamped to its range. A switch is 0 or 1, a choice
/// is its index and a colour is 0xRRGGBB. False for an unknown id or NaN.
bool app_set(app *view, const char *id, double value);

/// The same from text, as typed on a command line: a number, a choice's name, on, off or #rrggbb.
bool app_set_text(app *view, const char *id, const char *text);

/// Pins the viewpoint: degrees around the vertical, degrees above the horizon, and metres from what
/// the camera looks at. NaN keeps the scene's own value. It holds through app_seek().
void app_set_camera(app *view, float azimuth, float elevation, float distance);

/// Overrides the `walk` setting from time 0: the figure walks until `begins`, and stands until
/// `ends`, in seconds. It holds through app_seek(). An `ends` of 0 overrides nothing.
void app_set_stop(app *view, double begins, double ends);

/// `pixel_ratio` is how many of these pixels make one CSS pixel.
void app_resize(app *view, int width, int height, float pixel_ratio, quality_level level);

/// Stills flicker, for readers who prefer reduced motion.
void app_set_calm(app *view, bool calm);

/// Returns whether the picture should be drawn again.
bool app_input(app *view, input_event event);

/// Drops the reader's input and replays from time 0. False outside 0 to APP_MAX_SECONDS.
bool app_seek(app *view, double seconds);

/// Runs the ticks that fit, and keeps the remainder for the next call. Same range as app_seek().
bool app_step(app *view, double seconds);

/// Seconds since the start.
double app_time(const app *view);

/// Starts whatever the next frame needs on the GPU, without waiting for the shader compiler. True
/// once app_draw() will not have to wait. Calling it is optional.
bool app_prepare(app *view);

/// Draws into framebuffer 0, which needs depth and stencil. Returns APP_* bits.
int app_draw(app *view);

/// The cost of the last app_draw().
const render_stats *app_last_stats(const app *view);

/// For the frame inspector.
struct renderer *app_renderer(app *view);

/// Forgets every GPU object, after a lost context. The next draw builds them again.
void app_forget_gpu(app *view);

/// JSON, valid until the next call: `time`, `subject` (a box in pixels from the top left), `camera`
/// (`azimuth`, `elevation`, `distance`, and `pinned` if it is not the scene's own) , `failed` (the
/// effects that the driver could not compile) and its facts.
const char *app_state(app *view);

/// The clock, the viewpoint and the simulation as plain bytes, owned by the view. Copying them over
/// those of another view of the same scene moves the state there. Settings are not included.
void *app_snapshot(app *view, size_t *size);

#endif
