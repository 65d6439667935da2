// The meshes of the dungeon kit.
#ifndef TUSI_ART_DUNGEON_SHAPES_H
#define TUSI_ART_DUNGEON_SHAPES_H

#include "model/model.h"

/// The stone's own lengths. Its chamfer keeps its look when it is scaled to about these.
#define STONE_LENGTH 0.7F
#define STONE_HEIGHT 0.35F

typedef enum dungeon_shape {
    DUNGEON_SHAPE_MASONRY, ///< The sides of a unit cube, for the `masonry` material.
    DUNGEON_SHAPE_STONE,   ///< A worn block. It and the rest are for the `detail` material.
    DUNGEON_SHAPE_INSET,   ///< The same with no top or bottom, to be set into masonry.
    DUNGEON_SHAPE_DRUM,
    DUNGEON_SHAPE_CRESSET,
    DUNGEON_SHAPE_BANNER,
    DUNGEON_SHAPE_BARREL,
    DUNGEON_SHAPE_CRATE,
    DUNGEON_SHAPE_LEAVES,
    DUNGEON_SHAPE_COUNT
} dungeon_shape;

void dungeon_make_shapes(arena *memory, mesh *made[DUNGEON_SHAPE_COUNT]);

/// A floor that is mottled within `area`, and reaches far beyond it.
mesh *dungeon_make_floor(arena *memory, const tusi_box *area, bool mottled);

#endif
