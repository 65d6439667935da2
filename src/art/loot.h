// Things worth picking up, made in code.
#ifndef TUSI_ART_LOOT_H
#define TUSI_ART_LOOT_H

#include "base/arena.h"
#include "render/draw_item.h"

/// Each stands on y = 0, faces +Z and is one draw. The sizes are heights unless they say otherwise.
typedef enum loot_kind {
    LOOT_CHEST,        ///< Open and full of gold; 1.1 m wide and 0.7 m deep.
    LOOT_SWORD,        ///< Point down, 1.3 m.
    LOOT_SHIELD,       ///< 0.85 m.
    LOOT_RED_POTION,   ///< A round flask, 0.4 m.
    LOOT_GREEN_POTION, ///< A cone, 0.4 m.
    LOOT_BLUE_POTION,  ///< A tall vial, 0.5 m.
    LOOT_KEY,          ///< 0.5 m.
    LOOT_GEM,          ///< 0.3 m.
    LOOT_COINS,        ///< A heap, 0.9 m across.
    LOOT_CROWN,        ///< 0.35 m across.
    LOOT_PLANT,        ///< In an urn, 1.5 m. Its leaves are cut out by a texture's alpha.
    LOOT_COUNT
} loot_kind;

typedef struct loot_kit {
    mesh *meshes[LOOT_COUNT]; ///< Named "chest", "red-potion" and so on.
    material solid, foliage;
    texture leaves;
} loot_kit;

loot_kit *loot_create(arena *memory);

/// As for draw_item_at().
draw_item loot_item(const loot_kit *kit, loot_kind kind, const vec3 position, float yaw);

/// On the UI layer, tipped toward a viewer on +Z, and fitted into a square of side `size`.
draw_item loot_icon(const loot_kit *kit, loot_kind kind, const vec3 centre, float size, float yaw);

#endif
