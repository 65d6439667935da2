// Lights and their shadows. What stands still is drawn into shadow maps once; each thing that moves
// gets a small map of its own, cropped to it, for each light that reaches it.
#ifndef TUSI_RENDER_LIGHTING_H
#define TUSI_RENDER_LIGHTING_H

#include "render/light_map.h"
#include "render/uniforms.h"

#define SUN_MAP_SIZE 2048
#define MOVER_TILE_SIZE 256
#define MOVER_TILES_ACROSS 4
#define MAX_MOVERS 24

typedef struct lighting {
    const scenery *baked; ///< Whose map and lamp shadows these are.
    vec3 baked_sun;
    light_map map;
    int face_size; ///< Of a lamp's cube. A layer of `lamp_shadows` holds 3 by 2 faces.
    GLuint ground, grid, framebuffer, mover_framebuffer;
    GLuint sun_shadow, lamp_shadows, mover_shadows; ///< Depth textures, set to compare.

    tusi_box movers[MAX_MOVERS];
    uint8_t mover_of[FRAME_MAX_ITEMS]; ///< Each frame item's mover plus 1, or 0 for no shadow.
    uint8_t tile_movers[MOVER_TILES];
    int tile_count;
    uint32_t drawn_tiles; ///< A digest of what the tiles hold, for the second half of a split.
} lighting;

/// Bakes whatever is stale, and fills in the uniform block's lights.
void lighting_update(renderer *self);

/// Chooses the moving shadows, and fills in their part of the uniform block.
void movers_plan(renderer *self);

/// Draws them, once the uniform block is uploaded.
void movers_draw(renderer *self);

/// A projection from a light that just holds `box`. A `place` of NULL means the sun, whose
/// `direction` is toward it.
void shadow_fit(const tusi_box *box, const float *place, const vec3 direction, mat4 matrix);

bool casts_shadow(const draw_item *item);

/// A depth texture that compares, on its unit. `layers` is 0 for a plain one.
GLuint shadow_texture(gpu *device, int unit, int width, int height, int layers);

/// Binds a framebuffer, attaches a shadow texture unless `name` is 0, and clears it. `slice` is the
/// layer of an array, or -1.
void shadow_begin(GLuint framebuffer, GLuint name, int slice);

#endif
