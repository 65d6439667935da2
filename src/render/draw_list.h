// Gathers items into as few instanced draws as their order allows, and draws them.
#ifndef TUSI_RENDER_DRAW_LIST_H
#define TUSI_RENDER_DRAW_LIST_H

#include "render/damage.h"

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
    const damage *changed; ///< If set, the world stage is drawn only there.
    int draw_count, member_count;
    const draw *bound; ///< The draw that GL was last set up for.
    unsigned stamp;    ///< Counts the views drawn.
    draw draws[DRAW_LIST_MAX_DRAWS];
    struct {
        const draw_item *item;
        int draw;
    } members[DRAW_LIST_MAX_ITEMS];
    instance instances[DRAW_LIST_MAX_ITEMS];
    tusi_queue_entry entries[DRAW_LIST_MAX_ITEMS];
} draw_list;

static inline const shader *item_shader(const draw_item *item) {
    return item->shader ? item->shader : item->material->shader;
}

/// How much of the hole applies to the item now.
float item_fade(const frame *picture, const draw_item *item);

/// The variant of its shader that draws the item in a pass.
unsigned item_variant(const renderer *self, const draw_item *item, unsigned pass, bool fading);

void draw_list_begin(renderer *self, unsigned pass);

/// `entry` gives the stage and domain in the colour pass, and is NULL in the others.
void draw_list_add(renderer *self, const draw_item *item, const tusi_queue_entry *entry);
void draw_list_add_sprite(renderer *self, const sprite *quad, const tusi_queue_entry *entry);

/// In the colour pass it sets the depth state and blending too. It can be called again.
void draw_list_draw(renderer *self, const mat4 view_projection);

#endif
