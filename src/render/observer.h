// What the frame inspector is told while a frame is drawn.
#ifndef TUSI_RENDER_OBSERVER_H
#define TUSI_RENDER_OBSERVER_H

#include "effects/queue.h"
#include "render/gpu/device.h"
#include "render/pixel_rect.h"

/// One draw, as the frame inspector sees it.
typedef struct draw_record {
    const char *pass;   ///< "shadow", "color", "background" or "id", or a frame_pass's own word.
    const char *camera; ///< NULL for a shadow.
    const char *mesh, *shader;
    tusi_stage stage;
    tusi_domain domain;
    tusi_depth_state depth_state;
    int instances, triangles;
} draw_record;

/// What the frame inspector can show.
typedef enum renderer_buffer {
    BUFFER_PICTURE,
    BUFFER_DEPTH,
    BUFFER_CUSTOM_DEPTH,
    BUFFER_BACKGROUND, ///< What a cloaked body refracts.
    BUFFER_SUN_SHADOW,
    BUFFER_LAMP_SHADOW,
    BUFFER_MOVING_SHADOWS,
} renderer_buffer;

/// A texture that a pass has filled for a place in the picture. Texel (0, 0) is its corner.
typedef struct buffer_part {
    GLuint texture;
    pixel_rect place;

} buffer_part;

typedef struct observer_hooks {
    void (*begin)(void *observer);
    /// Hears of each draw before it happens, and returns false to leave it out.
    bool (*draw)(void *observer, const draw_record *draw);
    void (*buffer)(void *observer, renderer_buffer buffer, buffer_part part);
    /// Runs after the frame's passes, and before the next camera.
    void (*world)(void *observer);
} observer_hooks;

#endif
