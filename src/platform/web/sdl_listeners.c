// Confines SDL to the keys and the mouse on its own canvas.
#include "platform/web/sdl_listeners.h"

#include <SDL.h>

#define CANVAS "#canvas"

static em_key_callback_func sdl_on_key;
static em_mouse_callback_func sdl_on_move, sdl_on_button, sdl_on_leave;

/// In library.js: a point of the viewport, as shares of the canvas's width and height.
void canvas_locate(int x, int y, float shares[2]);

// Emscripten measures from the canvas's bounding rectangle, which is wrong under a CSS rotation.
static EmscriptenMouseEvent on_canvas(const EmscriptenMouseEvent *mouse) {
    float shares[2];
    canvas_locate(mouse->clientX, mouse->clientY, shares);
    EmscriptenMouseEvent placed = *mouse;
    placed.targetX = (int)(shares[0] * POINTER_STEPS);
    placed.targetY = (int)(shares[1] * POINTER_STEPS);
    return placed;
}

// SDL learns of modifiers from key presses, and misses those made while the focus was elsewhere.
static void set_modifiers(bool shift, bool shortcut) {
    SDL_SetModState((shift ? KMOD_SHIFT : 0) | (shortcut ? KMOD_CTRL : 0));
}

static bool on_key(int type, const EmscriptenKeyboardEvent *key, void *window) {
    set_modifiers(key->shiftKey, key->ctrlKey || key->altKey || key->metaKey);
    return sdl_on_key(type, key, window);
}

static bool on_mouse(int type, const EmscriptenMouseEvent *mouse, void *window) {
    set_modifiers(mouse->shiftKey, false);
    // SDL places a press at the last move, which is stale if the page has scrolled since.
    if (type != EMSCRIPTEN_EVENT_MOUSEUP) {
        const EmscriptenMouseEvent placed = on_canvas(mouse);
        sdl_on_move(EMSCRIPTEN_EVENT_MOUSEMOVE, &placed, window);
    }
    if (type != EMSCRIPTEN_EVENT_MOUSEMOVE) sdl_on_button(type, mouse, window);
    return false;
}

static bool on_leave(int type, const EmscriptenMouseEvent *mouse, void *window) {
    const EmscriptenMouseEvent placed = on_canvas(mouse);
    return sdl_on_leave(type, &placed, window);
}

void sdl_listen_to_keys(void *window, em_key_callback_func call) {
    sdl_on_key = call;
    emscripten_set_keydown_callback(CANVAS, window, false, call ? on_key : NULL);
    emscripten_set_keyup_callback(CANVAS, window, false, call ? on_key : NULL);
}

void sdl_listen_to_buttons(void *window, em_mouse_callback_func call) {
    sdl_on_button = call;
    emscripten_set_mousedown_callback(CANVAS, window, false, call ? on_mouse : NULL);
    emscripten_set_mouseup_callback(EMSCRIPTEN_EVENT_TARGET_DOCUMENT, window, false,
                                    call ? on_mouse : NULL);
}

void sdl_listen_to_moves(void *window, em_mouse_callback_func call) {
    sdl_on_move = call;
    emscripten_set_mousemove_callback(CANVAS, window, false, call ? on_mouse : NULL);
}

void sdl_listen_to_leaving(void *window, em_mouse_callback_func call) {
    sdl_on_leave = call;
    emscripten_set_mouseleave_callback(CANVAS, window, false, call ? on_leave : NULL);
}
