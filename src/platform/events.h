// From SDL's events to the app's.
#ifndef TUSI_PLATFORM_EVENTS_H
#define TUSI_PLATFORM_EVENTS_H

#include <SDL.h>

#include "scenes/input.h"

/// False for an event that no scene uses, which includes every shortcut with Ctrl, Alt or Meta.
bool events_translate(const SDL_Event *from, SDL_Window *window, input_event *to);

#endif
