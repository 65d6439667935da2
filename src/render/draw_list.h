// Gathers items into as few instanced draws as their order allows, and draws them.
#ifndef TUSI_RENDER_DRAW_LIST_H
#define TUSI_RENDER_DRAW_LIST_H

#include "render/gpu/mesh_upload.h"
#include "render/sprites.h"
#include "render/variant.h"

#define DRAW_LIST_MAX_ITEMS 6144
#define DRAW_LIST_MAX_DRAWS 2048

typedef struct draw {
    const draw_item *item; ///< The first. NULL for a run of sprites.
    unsigned variant;
    int first, count; ///< Of its instances, or its sprites.
    tusi_stage stage;
    tusi_domain domain;
    tusi_depth_state depth_state;
} draw;

typedef struct draw_list {
    unsigned pass; ///< A VARIANT_PASS_* bit, or 0 for colour.
    bool baking;   ///< The draws are not counted, and no face is culled.
    bool uploaded;
    bool refused;     ///< The driver refused the id program of some item.
    const char *name; ///< Of the pass, for the observer.

    int draw_count, member_count;
    const draw *bound; ///< The draw that GL was last set up for.

    // What follows lasts from one list to the next.
    draw_context *context;
    unsigned stamp; ///< Counts the views drawn.
    draw draws[DRAW_LIST_MAX_DRAWS];
    struct {
        const draw_item *item;
        int draw;
    } members[DRAW_LIST_MAX_ITEMS];
    instance instances[DRAW_LIST_MAX_ITEMS];
    sprite_batch sprites;
} draw_list;

void draw_list_begin(draw_list *list, unsigned pass, const char *name);

/// `entry` gives the stage and domain in the colour pass, and is NULL in the others.
void draw_list_add(draw_list *list, const draw_item *item, const tusi_queue_entry *entry);
void draw_list_add_sprite(draw_list *list, const sprite *quad, const tusi_queue_entry *entry);

/// In the colour pass it sets the depth state and blending too. It can be called again.
void draw_list_draw(draw_list *list, const mat4 view_projection);

/// Draws the camera's items that `wanted` accepts, scenery too, with red = id / 255. The caller
/// sets the framebuffer, viewport and depth state. Alpha cutouts apply, and a fading wall is absent
/// where more than half of it is removed. Items that lie outside `region` of the viewport are
/// skipped. Changes the program, vertex array and face culling. False if the driver refuses a
/// program.
bool draw_list_draw_ids(draw_list *list, pixel_rect region,
                        bool (*wanted)(const draw_item *item, const void *data), const void *data);

#endif
