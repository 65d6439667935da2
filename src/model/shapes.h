// Builds meshes in code. Set a transform and a brush, add shapes, and finish:
//
//     shapes s = shapes_begin(memory);
//     s.brush = (brush){.color = 0x8a6a45, .roughness = 200};
//     shapes_place(&s, (vec3){0, 0.5F, 0}, (vec3){0, 30, 0});
//     shapes_box(&s, (vec3){1, 1, 1}, 0.04F);
//     mesh *crate = shapes_finish(&s, "crate");
#ifndef TUSI_MODEL_SHAPES_H
#define TUSI_MODEL_SHAPES_H

#include <cglm/cglm.h>

#include "base/arena.h"
#include "render/mesh.h"

/// What new vertices are made of. The bytes mean what they do in `vertex`.
typedef struct brush {
    uint32_t color; ///< 0xRRGGBB in sRGB.
    uint8_t roughness, metal, glow, layer;
    uint8_t joint; ///< Takes all the weight. Set `skinned` on the finished mesh to use it.
    uint8_t shade; ///< 0 to 127.
    uint8_t clear; ///< 0 is opaque, and 255 invisible.
} brush;

typedef struct shapes {
    mat4 transform; ///< From a shape's space to the mesh's. It may scale unevenly, or mirror.
    brush brush;
    float uv_scale; ///< Texture repeats a metre, in the shape's space. Starts at 1.
    mesh built;     ///< What there is so far. Its vertices may be edited.
    int vertex_room, index_room;
    arena *memory;
} shapes;

shapes shapes_begin(arena *memory);

/// Moves what was built into the arena, with its bounds, and starts an empty mesh with no transform
/// and the same brush. Until then the builder holds memory of its own, so always finish.
mesh *shapes_finish(shapes *s, const char *name);

/// Sets the transform: turns about Z, then X, then Y by `degrees` (or NULL), then moves to `at`.
void shapes_place(shapes *s, const vec3 at, const vec3 degrees);

/// Returns its index. The tangent is level, and runs to the right as seen from outside, so v runs
/// up a wall; on a floor, u is +X and v is -Z. With a NULL `uv`, it is the position along those.
int shapes_vertex(shapes *s, const vec3 position, const vec3 normal, const vec2 uv);

/// Counter-clockwise from outside, in the shape's space. Dropped if it has no area.
void shapes_triangle(shapes *s, int a, int b, int c);

/// A flat, convex face, counter-clockwise from outside.
void shapes_face(shapes *s, const vec3 *corners, int count);

/// Centred, facing +Z, with uv from (0, 0) at the bottom left to (1, 1). 2 triangles.
void shapes_quad(shapes *s, float width, float height);

/// Centred, with whole lengths in `size`. 12 triangles, or 44 with a chamfer.
void shapes_box(shapes *s, const vec3 size, float chamfer);

typedef enum lathe_style {
    LATHE_FACETED, ///< Flat faces.
    LATHE_BANDED,  ///< Round about the axis, with a crease at each point of the profile.
    LATHE_SMOOTH,  ///< Round both ways. Repeat a point to make a crease there.
} lathe_style;

/// Turns (radius, y) points about Y. A profile that runs upward faces out; start and end it at
/// radius 0 to close it. The `arc`, in degrees, is centred on +Z, and its cut ends are left open.
void shapes_lathe(shapes *s, const vec2 *profile, int count, int sides, float arc,
                  lathe_style style);

/// A counter-clockwise (x, y) outline, `depth` thick along Z and centred on z = 0. The caps are
/// fans that need the first point to see all the others.
void shapes_extrude(shapes *s, const vec2 *outline, int count, float depth);

typedef enum piece_kind {
    PIECE_BOX,      ///< `detail` is the chamfer in millimetres.
    PIECE_CYLINDER, ///< Along Y, capped. For this and the rest, `detail` is the number of sides.
    PIECE_PRISM,    ///< A faceted cylinder.
    PIECE_CONE,     ///< Its tip is at the top. Faceted with 6 sides or fewer.
    PIECE_BALL,     ///< Faceted with 6 sides or fewer.
    PIECE_DOME,     ///< The top half of a ball, stretched to fill the size, with a flat base.
    PIECE_MIRRORED = 0x80, ///< Add this to a kind to get its mirror image across x = 0 as well.
} piece_kind;

/// A shape as a row of a table, which is far smaller to download than a call.
typedef struct piece {
    uint8_t kind, brush, detail;
    int16_t at[3], size[3]; ///< Its centre and its whole lengths, in millimetres.
    int16_t degrees[3];     ///< As for shapes_place().
} piece;

/// Adds pieces within the current transform. Each one's `brush` is an index into `palette`; the
/// current brush's joint is added to that brush's.
void shapes_pieces(shapes *s, const piece *pieces, int count, const brush *palette);

#endif
