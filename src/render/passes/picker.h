// Finds the id of the item at a pixel. The answer comes a frame or two later, through a pixel
// buffer and a fence, so no frame waits for the GPU. It honours alpha cutouts and poses, and sees
// through the occluder's holes and through transparent items that have no id.
//
//     in input():  picker_ask(&world->picker, event.x, event.y, event.kind == INPUT_TAP);
//     in draw():   for (pick answer; picker_take(&world->picker, &answer);) ...
//                  picker_submit(&world->picker, frame);
#ifndef TUSI_RENDER_PASSES_PICKER_H
#define TUSI_RENDER_PASSES_PICKER_H

#include "render/frame.h"

#define PICKER_ROOM 16

typedef struct pick {
    float x, y; ///< A share of the view from its top left corner.
    int tag;    ///< The asker's own.
    uint8_t id; ///< 0 for nothing, for an item with no id, or outside the view.
} pick;

/// Starts zeroed, and zeroing it drops every question. A scene may have one, in its world.
typedef struct picker {
    pick picks[PICKER_ROOM]; ///< The answered, then those on the GPU, then those that wait.
    int count, answered, sent;
} picker;

/// Tag 0 is for hovering: such a question gives way to the next one, if it is still waiting. False
/// if PICKER_ROOM others are open.
bool picker_ask(picker *self, float x, float y, int tag);

/// The oldest answer. False if there is none yet.
bool picker_take(picker *self, pick *answer);

/// While a question is open, adds the pass that answers it and keeps the frame `busy`.
void picker_submit(picker *self, render_frame *frame);

#endif
