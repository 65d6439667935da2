// Lights and their shadows. What stands still is drawn into shadow maps once. What moves is drawn
// each frame into an atlas, with a tile for the sun and for each of the lamps that reach it.
#ifndef TUSI_RENDER_LIGHTING_H
#define TUSI_RENDER_LIGHTING_H

#include "render/light_map.h"
#include "render/uniforms.h"

#define SUN_MAP_SIZE 2048
#define MOVER_TILES 6 ///< 2 across and 3 down. Tile 0 is the sun's.
#define MOVER_FACE_SIZE 256

typedef struct lighting {
    const scenery *baked; ///< Whose map and lamp shadows these are.
    vec3 baked_sun;
    light_map map;
    int face_size; ///< Of a lamp's cube. A layer of `lamp_shadows` holds 3 by 2 faces.
    GLuint ground, grid, framebuffer, mover_framebuffer;
    GLuint sun_shadow, lamp_shadows, mover_shadows; ///< Depth textures, set to compare.

    uint8_t tiles_of[FRAME_MAX_ITEMS]; ///< A bit for each tile that the frame's item is in.
    int tile_lamps[MOVER_TILES];
    int tile_count;
    uint32_t drawn_tiles; ///< A digest of what the tiles hold, for the second half of a split.
} lighting;

/// Bakes whatever is stale, and fills in the uniform block's lights.
void lighting_update(renderer *self);

/// Chooses the moving shadows, and fills in their part of the uniform block.
void movers_plan(renderer *self);

/// Draws them, once the uniform block is uploaded.
void movers_draw(renderer *self);

/// A projection from the sun, which lies in `direction`, that just holds `box`.
void shadow_fit(const tusi_box *box, const vec3 direction, mat4 matrix);

/// The projection of a face of a lamp's cube, as shaders/lib/light.glsl reads it: no far plane.
void shadow_face(const light *lamp, int face, mat4 matrix);

bool casts_shadow(const draw_item *item);

/// A depth texture that compares, on its unit. `layers` is 0 for a plain one.
GLuint shadow_texture(gpu *device, int unit, int width, int height, int layers);

/// Binds a framebuffer, attaches a shadow texture unless `name` is 0, and clears it. `slice` is the
/// layer of an array, or -1.
void shadow_begin(GLuint framebuffer, GLuint name, int slice);

#endif
