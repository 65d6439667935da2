// The scenery seen from above, computed once: which lamps reach each place, the light that they
// bounce there, and how much the walls and props shade the ground.
#ifndef TUSI_RENDER_LIGHT_LIGHT_MAP_H
#define TUSI_RENDER_LIGHT_LIGHT_MAP_H

#include "render/scenery.h"

#define LIGHT_MAP_LAMPS 4 ///< In one cell. Where more reach it, the weakest are left out.

// For the lowest quality, the lamps of a cell are also merged into one. shaders/lib/lamps.glsl
// takes these numbers from here.
#define LIGHT_MAP_REACH 8.0F ///< Metres: the farthest that the merged lamp can be, on each axis.
#define LIGHT_MAP_SOFTENING 4.0F ///< Its light is stored over this plus the level distance squared.
#define LIGHT_MAP_BRIGHTEST 16.0F

/// The layers of `ground`. Colours are stored as square roots.
enum {
    GROUND_BOUNCE,     ///< The bounced light, then the shade.
    GROUND_LAMP_COLOR, ///< The merged lamp's light, as a share of LIGHT_MAP_BRIGHTEST.
    GROUND_LAMP_PLACE, ///< Its offset along X, its height, and its offset along Z.
    GROUND_LAYERS
};

typedef struct light_map {
    int width, height; ///< Cells along X and Z.
    float corner[2], cell;
    /// A byte for each lamp, its index plus 1, strongest in the lowest byte. 0 ends the list.
    uint32_t *lamps;
    uint8_t (*ground)[4]; ///< One layer after another.
} light_map;

/// False if memory ran out. Frees what `map` held.
bool light_map_bake(light_map *map, const scenery *static_scene);

/// Whether the lamp is listed at a place.
bool light_map_reaches(const light_map *map, int lamp, const vec3 place);

void light_map_free(light_map *map);

#endif
