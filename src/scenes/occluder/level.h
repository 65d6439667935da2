// The places of the occluder scene, each with the round that the knight walks in it.
#ifndef TUSI_SCENES_OCCLUDER_LEVEL_H
#define TUSI_SCENES_OCCLUDER_LEVEL_H

#include "art/dungeon.h"
#include "scenes/walk.h"

#define LEVEL_FIRST_WALL 0 ///< The tall wall that hides the start of the route.

typedef struct level {
    dungeon *kit;
    walk_map *map;
    const vec2 *route; ///< (x, z). It starts at the first point, and the last leads back there.
    int route_count;
} level;

/// The ruined hall.
level *level_create(arena *memory, const stand_ins *loaded);

/// The modular courtyard.
level *level_create_yard(arena *memory, const stand_ins *loaded);

#endif
