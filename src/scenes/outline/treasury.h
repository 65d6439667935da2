// The treasure room, and the things in it that can be picked.
#ifndef TUSI_SCENES_OUTLINE_TREASURY_H
#define TUSI_SCENES_OUTLINE_TREASURY_H

#include "art/dungeon.h"
#include "art/loot.h"

/// Ids: 0 is nothing, then comes the knight, then each kind of loot in order.
enum { THING_KNIGHT = 1, THING_LOOT, THING_END = THING_LOOT + LOOT_COUNT };

typedef struct treasury {
    dungeon *kit;
    loot_kit *loot;
    const model *hero;
} treasury;

treasury treasury_create(arena *memory, const stand_ins *loaded);

/// Where the knight is after `seconds` of pacing.
void treasury_path(float seconds, vec3 place);

/// Adds the room, the loot and the knight. Set the camera first.
void treasury_draw(const treasury *room, const gait *walker, render_frame *frame);

/// As in the `select` parameter. Empty for 0.
const char *thing_name(const treasury *room, int id);

/// 0xRRGGBB, for when each piece of loot has a colour of its own.
uint32_t thing_color(int id);

/// A point at its heart. Only the knight needs `walker`.
void thing_centre(const gait *walker, int id, vec3 centre);

#endif
