// Draws frames with GLES 3. The app calls the first half; the second is for a shader's hooks, a
// frame's passes and the frame inspector. docs/architecture.md gives the order of a frame.
#ifndef TUSI_RENDER_RENDERER_H
#define TUSI_RENDER_RENDERER_H

#include "render/draw_state.h"
#include "render/frame.h"

#define RENDERER_MAX_SLOTS 6

/// One draw, as the frame inspector sees it.
typedef struct draw_record {
    const char *pass;   ///< "shadow", "color", "id" or "tone", or a frame_pass's own word.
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

/// The part of a texture that a pass has filled for a place in the picture.
typedef struct buffer_part {
    GLuint texture;
    pixel_rect place;
    bool cropped; ///< Texel (0, 0) is the corner of `place`, rather than of the canvas.
} buffer_part;

typedef struct renderer_hooks {
    void (*begin)(void *observer);
    /// Hears of each draw before it happens, and returns false to leave it out.
    bool (*draw)(void *observer, const draw_record *draw);
    void (*buffer)(void *observer, renderer_buffer buffer, buffer_part part);
    /// Runs after the frame's passes, while the main camera's depth is still in `hdr`.
    void (*world)(void *observer);
} renderer_hooks;

typedef struct renderer {
    gpu device;
    target hdr;
    draw_state state;
    int width, height;               ///< Of the canvas.
    bool multisample, plain_shading; ///< The quality. Plain shading has no relief.
    const frame *picture;            ///< While drawing.
    const camera *eye;               ///< While drawing. During the frame's passes, the main camera.
    pixel_rect viewport;             ///< While drawing: the picture, or its half.
    unsigned pass;                   ///< While drawing: a VARIANT_PASS_* bit, or 0 for colour.
    int draw_calls, triangles;       ///< Since renderer_begin(). Baking is not counted.

    void *observer; ///< If set, it is passed to each of `hooks`.
    const renderer_hooks *hooks;

    struct renderer_slot {
        void (*release)(void *memory);
        void *memory;
    } slots[RENDERER_MAX_SLOTS];
    struct frame_uniforms *uniforms;
    struct lighting *lighting;
    struct draw_list *list;
    struct sprite_batch *sprites;
    struct damage_history *history;
    arena memory;
} renderer;

/// Makes no GL call. `self` starts zeroed.
void renderer_init(renderer *self);

/// Drops every GL object, deleting them unless the context is `lost`. It can still draw afterwards.
void renderer_forget(renderer *self, bool lost);

void renderer_free(renderer *self);

/// Starts compiling what this frame needs. True once drawing it will not wait for the compiler.
bool renderer_prepare(renderer *self, const frame *picture);

/// Starts a canvas of this size.
void renderer_begin(renderer *self, int width, int height);

/// Draws into part of framebuffer 0. False on failure, which `device.error` names.
bool renderer_draw(renderer *self, const frame *picture, pixel_rect viewport);

// For hooks and passes. A pass may leave any state behind but texture units 6 and up, the active
// unit and uniform buffer 0. To fail, call gpu_fail().

/// Zeroed memory for a hook's own GL objects, the same for each `release`. It starts again from
/// zero after a lost context; otherwise `release` runs on it at the end. `size` must not change.
void *renderer_slot(renderer *self, void (*release)(void *memory), size_t size);

/// Puts GL in a known state, with the depth test off, and forgets which program is in use.
void renderer_reset_state(renderer *self);

/// Counts a draw and tells the observer. Returns whether to go ahead with it.
bool renderer_count(renderer *self, const draw_record *draw);

/// Tells the observer, if there is one, of a buffer that it could show.
void renderer_expose(renderer *self, renderer_buffer buffer, buffer_part part);

/// Draws the main camera's items that `wanted` accepts, scenery too, with red = id / 255. The
/// caller sets the framebuffer, viewport and depth state. Alpha cutouts apply, and a fading wall is
/// absent where more than half of it is removed. Items outside the frustum of `view_projection` or
/// of `cull` (may be NULL) are skipped. Changes the program, vertex array and face culling.
void renderer_draw_ids(renderer *self, const mat4 view_projection, const mat4 cull,
                       bool (*wanted)(const draw_item *item, const void *data), const void *data);

/// For a pass: copies the main camera's depth within `region` to an unfiltered texture, and returns
/// it. Texel (0, 0) is the canvas's corner. Changes unit 0 and the framebuffer, and turns off the
/// scissor test.
GLuint renderer_copy_depth(renderer *self, pixel_rect region);

/// The pixels of the viewport that a world box can cover, grown by `margin`. Empty if none.
pixel_rect pixel_rect_of(const mat4 view_projection, pixel_rect port, const tusi_box *box,
                         int margin);

/// The same, for the camera and the viewport being drawn.
pixel_rect renderer_rect(const renderer *self, const tusi_box *box, int margin);

#endif
