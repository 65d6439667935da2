// What the reader points at and has selected, among ids 1 to 31. Plain data that starts zeroed.
#ifndef TUSI_SCENES_OUTLINE_SELECTION_H
#define TUSI_SCENES_OUTLINE_SELECTION_H

#include <stdint.h>

typedef struct selection {
    uint32_t kept; ///< A bit for each id.
    int hovered;   ///< Under the pointer or the keyboard's cursor, or 0.
    int dropped;   ///< Just deselected: it shows no outline until the pointer has left it.
    int picked;    ///< What the reader's last change was about, or 0.
    int picks;     ///< How many changes the reader has made.
} selection;

void selection_hover(selection *self, int id);

/// Selects or deselects. Id 0 deselects everything.
void selection_toggle(selection *self, int id);

/// A bit for each id that gets an outline.
uint32_t selection_shown(const selection *self);

#endif
