// Turns presses into taps and drags, and held keys into steering, before a scene sees them.
#ifndef TUSI_APP_CONTROLS_H
#define TUSI_APP_CONTROLS_H

#include "app/view.h"

/// Returns whether the picture should be drawn again.
bool controls_input(app *view, input_event event);

/// Applies the keys that are held, for one tick.
void controls_hold_keys(app *view);

/// Before a frame: turns the viewpoint for a key that no tick has seen, as while paused.
void controls_catch_up(app *view);

#endif
