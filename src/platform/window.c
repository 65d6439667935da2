#include "platform/window.h"

window window_open(const char *title, int width, int height, Uint32 flags) {
    window shown = {0};
    // SDL_Init() would link the audio, joystick and sensor subsystems as well.
    if (SDL_VideoInit(NULL) != 0) return shown;
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
    SDL_GL_SetAttribute(SDL_GL_STENCIL_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_MULTISAMPLEBUFFERS, 1);
    SDL_GL_SetAttribute(SDL_GL_MULTISAMPLESAMPLES, 4); // GLES 3 promises this many.
    shown.sdl = SDL_CreateWindow(title, SDL_WINDOWPOS_UNDEFINED, SDL_WINDOWPOS_UNDEFINED, width,
                                 height, flags | SDL_WINDOW_OPENGL);
    if (shown.sdl) shown.context = SDL_GL_CreateContext(shown.sdl);
    if (shown.context) {
        SDL_StopTextInput(); // Keys steer. They must not reach an input method.
    } else {
        window_close(&shown);
    }
    return shown;
}

void window_close(window *shown) {
    if (shown->context) SDL_GL_DeleteContext(shown->context);
    if (shown->sdl) SDL_DestroyWindow(shown->sdl);
    SDL_VideoQuit();
    *shown = (window){0};
}
