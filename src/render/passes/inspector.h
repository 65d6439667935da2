// The frame inspector: lists a frame's draws, stops after one of them, and shows the buffers that
// they use. It is the renderer's observer, so a renderer without one does none of this.
#ifndef TUSI_RENDER_PASSES_INSPECTOR_H
#define TUSI_RENDER_PASSES_INSPECTOR_H

#include "render/renderer.h"

#define INSPECTOR_MAX_DRAWS 512
#define INSPECTOR_MAX_PARTS 8

typedef struct inspector {
    int limit; ///< Later draws are left out.
    renderer_buffer shown;

    draw_record draws[INSPECTOR_MAX_DRAWS]; ///< The last frame's, whether left out or not.
    int draw_count;
    unsigned used; ///< A bit for each renderer_buffer that the last frame used.

    renderer *watched;
    int first_on_canvas; ///< The index of the first draw of the picture itself.
    int replayed; ///< While the picture is drawn again for its depth, the next draw's index; else
                  ///< -1.
    buffer_part parts[INSPECTOR_MAX_PARTS]; ///< Of the shown buffer, in the view being drawn.
    int part_count;
} inspector;

/// Starts observing. Setting the renderer's `observer` to NULL ends it.
void inspector_attach(inspector *self, renderer *watched);

#endif
