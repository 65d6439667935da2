// Pointed arches for the dungeon kit: doorways, windows and what fills them.
#ifndef TUSI_ART_LANCET_H
#define TUSI_ART_LANCET_H

#include "art/dungeon.h"
#include "model/shapes.h"

/// The radius of an arch's two curves, in hundredths of its width. 50 would be a round arch.
#define LANCET_RADIUS_PERCENT 65

/// An opening, in metres.
typedef struct lancet {
    vec3 sill; ///< The middle of its lower edge.
    float yaw; ///< Degrees. At 0 it faces +Z.
    float width, height;
} lancet;

/// Adds a sheet that fills the opening, with uv from (0, 0) to (1, 1) across its bounds.
void lancet_sheet(shapes *s, const lancet *opening);

/// Adds both faces of a wall around the opening, for the kit's `masonry` material. It stands on
/// the floor, and its edges are open.
void lancet_wall(shapes *s, const lancet *opening, float width, float height, float depth);

/// Lines the opening with the kit's dressed stones, `band` wide and `depth` through.
void lancet_frame(dungeon *kit, const lancet *opening, float band, float depth);

/// Adds a framed window on the face of a wall for each opening, with moonlight in its panes.
void lancet_add_windows(dungeon *kit, arena *memory, const lancet *openings, int count);

#endif
