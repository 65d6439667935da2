// The shadows of what moves. They are drawn each frame into an atlas, with a tile for the sun and
// one for each lamp that reaches a moving object. Moving objects cast shadows from at most five
// lamps.
#ifndef TUSI_RENDER_LIGHT_DYNAMIC_SHADOWS_H
#define TUSI_RENDER_LIGHT_DYNAMIC_SHADOWS_H

#include "render/draw_list.h"
#include "render/light/light_map.h"
#include "render/light/shadow_map.h"
#include "render/uniforms.h"

#define SHADOW_TILES (SHADOW_TILES_ACROSS * SHADOW_TILES_DOWN) ///< Tile 0 is the sun's.

/// Starts zeroed.
typedef struct dynamic_shadows {
    GLuint atlas, framebuffer;
    uint8_t tiles_of[FRAME_MAX_ITEMS]; ///< A bit for each tile that the frame's item is in.
    int tile_lamps[SHADOW_TILES];
    int tile_count;
    mat4 sun_matrix;      ///< Of tile 0, cropped to what moves.
    uint32_t drawn_tiles; ///< A digest of what the tiles hold, for the second half of a split.
} dynamic_shadows;

/// Chooses the tiles, and fills in their part of the uniforms.
void dynamic_shadows_plan(dynamic_shadows *own, const draw_context *context, const light_map *map,
                          frame_uniforms *uniforms);

/// Draws them, once the uniforms are shared.
void dynamic_shadows_draw(dynamic_shadows *own, draw_list *list);

#endif
