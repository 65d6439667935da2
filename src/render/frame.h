// What a scene hands the renderer: plain cameras, items and sprites, in any order.
#ifndef TUSI_RENDER_FRAME_H
#define TUSI_RENDER_FRAME_H

#include "effects/occluder.h"
#include "render/scenery.h"

#define FRAME_MAX_CAMERAS 2
#define FRAME_MAX_ITEMS 1024
#define FRAME_MAX_SPRITES 1024
#define FRAME_MAX_JOINTS 8192
#define FRAME_MAX_PASSES 4

typedef enum sprite_shape {
    SPRITE_GLOW,  ///< Soft and round.
    SPRITE_FLAME, ///< Its base is at the bottom edge. `seed` sets its phase.
    SPRITE_SPARK, ///< A small hard core in a halo.
    SPRITE_PUFF,  ///< A ragged cloud, different for each `seed`.
    SPRITE_RING,
    SPRITE_SOLID, ///< A rectangle. `seed` is its corner radius in the units of `size`.
} sprite_shape;

/// An unlit, blended quad. Sprites sort with the other transparent items.
typedef struct sprite {
    vec3 position;
    vec2 size;   ///< Half the width and height.
    vec3 color;  ///< Linear light that it adds at full coverage.
    float cover; ///< How much of the background it hides there: 0 only adds, 1 paints over.
    vec3 axis;   ///< Its up direction, for streaks. Zero is the camera's.
    float seed;
    sprite_shape shape;
    layer layer;
    bool flat;    ///< Lies on the ground rather than facing the camera.
    bool overlay; ///< Ignores depth.
} sprite;

/// Light that has no place. Colours are linear.
typedef struct atmosphere {
    vec3 sun_direction; ///< Toward the sun or moon. It casts shadows.
    vec3 sun_color;
    vec3 sky_color, ground_color; ///< Ambient light from above and from below.
    vec3 fog_color;               ///< Also the background.
    float fog_start, fog_end;     ///< Metres of view depth: none, and complete.
    float mist;                   ///< Extra fog on the ground, 0 to 1. It thins out by 1.5 m up.
    float exposure;
    float vignette; ///< How much the corners darken, 0 to 1.
} atmosphere;

struct frame;

/// Extra GL work after the main camera's picture is on the canvas and before the next camera's.
typedef struct frame_pass {
    void (*run)(struct renderer *renderer, const struct frame *picture, void *data);
    void *data;
} frame_pass;

typedef struct frame {
    camera cameras[FRAME_MAX_CAMERAS]; ///< Later ones draw over the first.
    atmosphere air;
    const scenery *still; ///< The same one in every frame of a scene.
    const float *fades;   ///< One for each of the scenery's walls, or NULL.
    tusi_occluder occluder;
    tusi_occluder_hole holes[TUSI_OCCLUDER_MAX_HOLES];
    tusi_box subject; ///< The main figure, in world space.
    float time;       ///< For flames and flicker.

    bool unsorted;                ///< Draws in the order of submission, to show why not to.
    tusi_depth_state depth_state; ///< Forces one after the first camera's world stage, likewise.
    /// Promises opaque scenery with no shader hooks or flickering lamps, one camera, no holes and
    /// no passes. While the view stands still, only what moves is then drawn again: see damage.h.
    bool steady;
    bool busy;       ///< Asks for another frame even while paused.
    bool overflowed; ///< Something did not fit. Drawing then fails with a message.

    int camera_count, hole_count, item_count, sprite_count, joint_count, pass_count;
    frame_pass passes[FRAME_MAX_PASSES];
    draw_item items[FRAME_MAX_ITEMS];
    sprite sprites[FRAME_MAX_SPRITES];
    mat4 joints[FRAME_MAX_JOINTS];
} frame;

/// Empties the frame, and gives it a plain, dim atmosphere.
void frame_begin(frame *picture, float time);

void frame_add_camera(frame *picture, camera eye);
void frame_add(frame *picture, draw_item item);
void frame_add_sprite(frame *picture, sprite quad);
void frame_add_pass(frame *picture, frame_pass pass);

/// Reserves `count` matrices, at most FRAME_MAX_JOINTS, and returns the index of the first. Each
/// takes a vertex from the mesh's space to the posed figure's, before the item's transform.
int frame_add_joints(frame *picture, int count);

#endif
