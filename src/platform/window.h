// The one SDL window and its GLES 3 context. Framebuffer 0 has colour only.
#ifndef TUSI_PLATFORM_WINDOW_H
#define TUSI_PLATFORM_WINDOW_H

#include <SDL.h>

typedef struct window {
    SDL_Window *sdl;
    SDL_GLContext context;
} window;

/// Opens the window and makes its context current. `flags` are SDL_WindowFlags. On failure nothing
/// stays open, `sdl` is NULL, and SDL_GetError() says why.
window window_open(const char *title, int width, int height, Uint32 flags);

void window_close(window *shown);

#endif
