#include "app/controls.h"

#include <string.h>

#define TAP_SLOP 8.0F       // CSS pixels that a tap may wander.
#define DRAG_DEGREES 0.3F   // For each CSS pixel.
#define KEY_DEGREES 60.0F   // A second.
#define NUDGE_DEGREES 10.0F // For Shift and an arrow.
#define PAUSED_DEGREES 4.0F // For each press or repeat of an arrow, while no tick runs.
#define ZOOM_STEP 0.1F      // Of the distance.

static bool tell_scene(app *view, input_event event) {
    if (!view->type->input) return false;
    const pixel_rect right = view_side_of(view, true).shown;
    const view_side side = view_side_of(view, event.x * (float)view->width >= (float)right.x);
    const pixel_rect place = side.viewport;
    if (event.kind >= INPUT_POINTER_DOWN && event.kind <= INPUT_TAP)
        event.x = (event.x * (float)view->width - (float)place.x) / (float)place.width;
    return view->type->input(view_scene(view), &side.seen, event);
}

static bool zoom(app *view, float steps) {
    return view_orbit(view, 0, 0, expf(-ZOOM_STEP * glm_clamp(steps, -10, 10)));
}

static bool nudge(app *view, input_key key) {
    return view_orbit(view, NUDGE_DEGREES * (float)((key == KEY_RIGHT) - (key == KEY_LEFT)),
                      NUDGE_DEGREES * (float)((key == KEY_UP) - (key == KEY_DOWN)), 1);
}

static bool move_pointer(app *view, input_event event) {
    const float across = (event.x - view->pointer[0]) * (float)view->width / view->pixel_ratio;
    const float down = (event.y - view->pointer[1]) * (float)view->height / view->pixel_ratio;
    view->dragging |= view->pressed && across * across + down * down > TAP_SLOP * TAP_SLOP;
    if (!view->dragging) return tell_scene(view, event);
    glm_vec2_copy((vec2){event.x, event.y}, view->pointer);
    return view_orbit(view, -across * DRAG_DEGREES, down * DRAG_DEGREES, 1);
}

static void update_steering(app *view) {
    float *steer = view->scene.steer;
    steer[0] = view->stick[0] + (float)(view->keys[KEY_RIGHT] - view->keys[KEY_LEFT]);
    steer[1] = view->stick[1] + (float)(view->keys[KEY_UP] - view->keys[KEY_DOWN]);
    if (glm_vec2_norm2(steer) > 1) glm_vec2_normalize(steer);
}

void controls_hold_keys(app *view) {
    const float *steer = view->scene.steer, turn = KEY_DEGREES * SCENE_TICK;
    if (view->type->keys_orbit && (steer[0] != 0 || steer[1] != 0))
        view_orbit(view, steer[0] * turn, steer[1] * turn, 1);
}

void controls_catch_up(app *view) {
    if (!view->turn_waiting) return;
    view->turn_waiting = false;
    view_orbit(view, PAUSED_DEGREES * view->turn[0], PAUSED_DEGREES * view->turn[1], 1);
}

/// Returns whether the key turns the viewpoint.
static bool press(app *view, input_key key) {
    view->keys[key] = true;
    update_steering(view);
    if (!view->type->keys_orbit || key > KEY_DOWN) return false;
    glm_vec2_copy(view->scene.steer, view->turn);
    view->turn_waiting = true;
    return true;
}

bool controls_input(app *view, input_event event) {
    if (!isfinite(event.x) || !isfinite(event.y) || (unsigned)event.key >= KEY_COUNT) return false;
    bool changed = false;
    switch (event.kind) {
    case INPUT_KEY_DOWN:
        if (event.key >= KEY_NEARER) return zoom(view, event.key == KEY_NEARER ? 1 : -1);
        if (event.shift && event.key <= KEY_DOWN) return nudge(view, event.key);
        if (view->keys[event.key]) return press(view, event.key); // Scenes hear no repeats.
        changed = press(view, event.key);
        break;
    case INPUT_KEY_UP:
        view->keys[event.key] = false;
        break;
    case INPUT_POINTER_DOWN:
        view->pressed = true;
        view->dragging = false;
        glm_vec2_copy((vec2){event.x, event.y}, view->pointer);
        break;
    case INPUT_POINTER_MOVE:
        return move_pointer(view, event);
    case INPUT_POINTER_UP:
        if (view->pressed && !view->dragging) {
            input_event tap = event;
            tap.kind = INPUT_TAP;
            changed = tell_scene(view, tap);
        }
        view->pressed = view->dragging = false;
        break;
    case INPUT_ZOOM:
        return zoom(view, event.y);
    case INPUT_STICK:
        glm_vec2_copy((vec2){glm_clamp(event.x, -1, 1), glm_clamp(event.y, -1, 1)}, view->stick);
        break;
    case INPUT_RELEASE:
        memset(view->keys, 0, sizeof view->keys);
        glm_vec2_zero(view->stick);
        view->pressed = view->dragging = false;
        break;
    default:
        break;
    }
    update_steering(view);
    return tell_scene(view, event) || changed;
}
