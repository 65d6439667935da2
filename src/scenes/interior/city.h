// The parts of the interior scene: a block of buildings, its streets, and a skyline around them.
#ifndef TUSI_SCENES_INTERIOR_CITY_H
#define TUSI_SCENES_INTERIOR_CITY_H

#include "art/facade.h"
#include "model/model.h"
#include "model/shapes.h"

/// The block's walls lie this many metres from the origin.
#define BLOCK_X 24.0F
#define BLOCK_Z 20.0F
#define CITY_MAX_BUILDINGS 64

typedef struct city {
    scenery *static_scene;
    facade *styles;
    vec3 sizes[CITY_MAX_BUILDINGS]; ///< The buildings are the scenery's first items.
    int building_count;
    int trim_count; ///< The items after those: roofs, cornices and awnings.
    mesh *car, *bulbs, *dome;
    material plain, paving, sky;
} city;

void buildings_create(city *town, arena *memory);

/// The rooms in all the buildings, at the styles' present room sizes.
int buildings_room_count(const city *town);

void street_create(city *town, arena *memory);

/// Adds the traffic and the lamps, which `night` dims from 1 to 0.
void street_draw(city *town, render_frame *frame, float night);

void sky_create(city *town, arena *memory);

/// Sets the atmosphere for an hour from 0 to 24, and adds the sky. Returns how much it is night.
float sky_draw(city *town, render_frame *frame, float hour);

/// Adds a box that stands on (x, y, z), in the current brush with this colour.
void city_box(shapes *s, uint32_t color, const vec3 base, const vec3 size);

/// A fake room and a modelled one, on show beside the block.
typedef struct booths {
    facade style;
    mesh *pane, *room, *surround, *beams;
} booths;

/// Where they stand: the middle between the two, at half their height.
extern const vec3 booths_middle;

void booths_create(booths *pair, const city *town, arena *memory);

/// Adds one of them, `along` room widths to the right of the middle. Returns its bounds.
tusi_box booth_draw(booths *pair, city *town, render_frame *frame, bool modelled, float along);

#endif
