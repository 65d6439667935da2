// The meshes of the dungeon kit.
#ifndef TUSI_ART_DUNGEON_SHAPES_H
#define TUSI_ART_DUNGEON_SHAPES_H

#include "art/dungeon.h"

/// The stone's own lengths. Its chamfer keeps its look when it is scaled to about these.
#define STONE_LENGTH 0.7F
#define STONE_HEIGHT 0.35F

void dungeon_make_shapes(arena *memory, mesh *made[DUNGEON_SHAPE_COUNT]);

/// A floor that is mottled within `area`, and reaches far beyond it.
mesh *dungeon_make_floor(arena *memory, const tusi_box *area, bool mottled);

#endif
