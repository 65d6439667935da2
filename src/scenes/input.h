// What the reader does, in terms that know neither SDL nor the page.
#ifndef TUSI_SCENES_INPUT_H
#define TUSI_SCENES_INPUT_H

#include <stdbool.h>

typedef enum input_key {
    KEY_LEFT,    ///< Left arrow or A.
    KEY_RIGHT,   ///< Right arrow or D.
    KEY_UP,      ///< Up arrow or W.
    KEY_DOWN,    ///< Down arrow or S.
    KEY_CONFIRM, ///< Enter or space.
    KEY_CANCEL,  ///< Backspace or Delete.
    KEY_NEARER,  ///< Plus or equals.
    KEY_FARTHER, ///< Minus.
    KEY_COUNT
} input_key;

typedef enum input_kind {
    INPUT_KEY_DOWN,
    INPUT_KEY_UP,
    INPUT_POINTER_DOWN,
    INPUT_POINTER_MOVE,
    INPUT_POINTER_UP,
    INPUT_POINTER_LEAVE,
    INPUT_TAP,     ///< A press and release in one place. The app makes these from pointer events.
    INPUT_ZOOM,    ///< Wheel or pinch: `y` steps, positive is nearer.
    INPUT_STICK,   ///< A thumb stick: `x` right and `y` up, within the unit circle.
    INPUT_RELEASE, ///< Focus left the view: every key, button and stick is let go.
} input_kind;

typedef struct input_event {
    input_kind kind;
    input_key key;
    float x, y; ///< For the pointer, a share of the picture's size from its top left corner.
    bool shift;
} input_event;

#endif
