// SDL registers its handlers here (see sdl_trim.h), and removes them with a NULL `call`.
#ifndef TUSI_PLATFORM_WEB_SDL_LISTENERS_H
#define TUSI_PLATFORM_WEB_SDL_LISTENERS_H

#include <emscripten/html5.h>

/// The width and height that SDL takes its window and the canvas to have. It is fixed and fine, and
/// so serves for pointer positions however the page lays the canvas out.
#define POINTER_STEPS 8192

void sdl_listen_to_keys(void *window, em_key_callback_func call);
void sdl_listen_to_buttons(void *window, em_mouse_callback_func call);
void sdl_listen_to_moves(void *window, em_mouse_callback_func call);
void sdl_listen_to_leaving(void *window, em_mouse_callback_func call);

#endif
