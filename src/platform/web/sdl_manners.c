// SDL assumes that it owns the page. The linker sends its calls to the __wrap_ functions here,
// which confine it to the keys and the mouse on its own canvas.
#include <SDL.h>
#include <emscripten/html5.h>

#define CANVAS "#canvas"

// Listeners that SDL does not get. The page keeps its wheel, touches and focus.
#define REFUSE(event)                                                                              \
    int __wrap_emscripten_set_##event##_callback_on_thread(                                        \
        const char *target, void *data, bool capture, void *call, pthread_t thread) {              \
        return 0;                                                                                  \
    }
REFUSE(blur)
REFUSE(focus)
REFUSE(fullscreenchange)
REFUSE(keypress)
REFUSE(mouseenter)
REFUSE(pointerlockchange)
REFUSE(resize)
REFUSE(touchcancel)
REFUSE(touchend)
REFUSE(touchmove)
REFUSE(touchstart)
REFUSE(wheel)

int __wrap_emscripten_set_visibilitychange_callback_on_thread(void *data, bool capture, void *call,
                                                              pthread_t thread) {
    return 0;
}

int __wrap_emscripten_set_beforeunload_callback_on_thread(void *data, void *call,
                                                          pthread_t thread) {
    return 0;
}

// The page's title and the canvas's size are not SDL's to change.
void __wrap_emscripten_set_window_title(const char *title) {}

int __wrap_emscripten_set_canvas_element_size(const char *target, int width, int height) {
    return 0;
}

static em_key_callback_func sdl_on_key;
static em_mouse_callback_func sdl_on_move, sdl_on_button;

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
    if (type != EMSCRIPTEN_EVENT_MOUSEUP) sdl_on_move(EMSCRIPTEN_EVENT_MOUSEMOVE, mouse, window);
    if (type != EMSCRIPTEN_EVENT_MOUSEMOVE) sdl_on_button(type, mouse, window);
    return false;
}

// Puts `ours` between the browser and SDL's handler, and listens on `where`.
#define INTERCEPT(event, type, theirs, ours, where)                                                \
    int __real_emscripten_set_##event##_callback_on_thread(const char *, void *, bool, type,       \
                                                           pthread_t);                             \
    int __wrap_emscripten_set_##event##_callback_on_thread(                                        \
        const char *target, void *data, bool capture, type call, pthread_t thread) {               \
        (theirs) = call;                                                                           \
        return __real_emscripten_set_##event##_callback_on_thread(where, data, capture,            \
                                                                  call ? (ours) : NULL, thread);   \
    }
INTERCEPT(keydown, em_key_callback_func, sdl_on_key, on_key, CANVAS)
INTERCEPT(keyup, em_key_callback_func, sdl_on_key, on_key, CANVAS)
INTERCEPT(mousemove, em_mouse_callback_func, sdl_on_move, on_mouse, CANVAS)
INTERCEPT(mousedown, em_mouse_callback_func, sdl_on_button, on_mouse, CANVAS)
INTERCEPT(mouseup, em_mouse_callback_func, sdl_on_button, on_mouse,
          EMSCRIPTEN_EVENT_TARGET_DOCUMENT)
