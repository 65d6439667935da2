#include "art/dungeon_shapes.h"

#include "base/random.h"
#include "model/shapes.h"

#define FLOOR_CELLS 20
#define FLOOR_REACH 70.0F // Metres beyond the walls: farther than any scene's fog.

enum { ROCK, IRON, COALS, WOOD, FRAME, CLOTH, GOLD, LEAF };

// The layers are those of shaders/paint/dungeon.glsl: rock, planks and a banner.
static const brush palette[] = {
    [ROCK] = {0xe2e2e2, 215},           [IRON] = {0x3c3a42, 120, 160},
    [COALS] = {0xe03808, 255, 0, 36},   [WOOD] = {0xe8dcd0, 200, 0, 0, 1},
    [FRAME] = {0xd0bca8, 200, 0, 0, 1}, [CLOTH] = {0xffffff, 240, 0, 0, 2},
    [GOLD] = {0xffc860, 90, 200},       [LEAF] = {0x6c9e50, 170},
};

static const piece crate[] = {
    {PIECE_BOX, WOOD, 0, {0, 400, 0}, {720, 720, 720}},
    {PIECE_BOX | PIECE_MIRRORED, FRAME, 0, {345, 400, 345}, {120, 810, 120}},
    {PIECE_BOX | PIECE_MIRRORED, FRAME, 0, {345, 400, -345}, {120, 810, 120}},
    {PIECE_BOX | PIECE_MIRRORED, FRAME, 0, {345, 745, 0}, {100, 680, 100}, {90}},
    {PIECE_BOX | PIECE_MIRRORED, FRAME, 0, {345, 55, 0}, {100, 680, 100}, {90}},
    {PIECE_BOX, FRAME, 0, {0, 745, 345}, {100, 680, 100}, {0, 0, 90}},
    {PIECE_BOX, FRAME, 0, {0, 745, -345}, {100, 680, 100}, {0, 0, 90}},
    {PIECE_BOX, FRAME, 0, {0, 55, 0}, {100, 680, 790}, {0, 0, 90}},
    {PIECE_BOX, FRAME, 0, {0, 400, 0}, {100, 900, 770}, {0, 0, 45}},
    {PIECE_BOX, FRAME, 0, {0, 400, 0}, {770, 900, 100}, {45}},
};

static const piece banner_rod[] = {
    {PIECE_PRISM, IRON, 5, {0, 0, 60}, {60, 1060, 60}, {0, 0, 90}},
    {PIECE_BALL | PIECE_MIRRORED, GOLD, 4, {560, 0, 60}, {150, 120, 120}},
};

static void turn(shapes *s, int paint, const vec2 *profile, int count, int sides,
                 lathe_style style) {
    s->brush = palette[paint];
    shapes_lathe(s, profile, count, sides, 360, style);
}

/// Pales the bevels, as wear does, and knocks each corner a little out of true.
static void weather(shapes *s, float amount) {
    for (vertex *v = s->built.vertices; v < s->built.vertices + s->built.vertex_count; v++) {
        uint32_t corner = 0;
        int flattest = 0;
        for (int i = 0; i < 3; i++) {
            corner = corner * 2 + (v->position[i] > 0);
            flattest = glm_imax(flattest, abs(v->normal[i]));
        }
        for (uint32_t i = 0; i < 3; i++) {
            v->position[i] += random_between(corner * 3 + i, -amount, amount);
            if (flattest < 110 && v->normal[1] >= 0) v->color[i] = 255;
        }
    }
}

/// An iron fire basket, 1 m across, with the coals at y = 0.
static void add_cresset(shapes *s) {
    static const vec2 bowl[] = {{0.2F, -0.62F}, {0.09F, -0.5F}, {0.14F, -0.36F}, {0.4F, -0.2F},
                                {0.5F, -0.02F}, {0.5F, 0.05F},  {0.42F, 0.03F}};
    static const vec2 coals[] = {{0.43F, 0}, {0.26F, 0.1F}, {0, 0.14F}};
    turn(s, COALS, coals, COUNT_OF(coals), 8, LATHE_FACETED);
    turn(s, IRON, bowl, COUNT_OF(bowl), 8, LATHE_BANDED);
    static const piece prong = {PIECE_CONE, IRON, 3, {0, 130, 500}, {150, 420, 110}, {14}};
    for (int i = 0; i < 8; i++) {
        shapes_place(s, GLM_VEC3_ZERO, (vec3){0, 45 * (float)i, 0});
        shapes_pieces(s, &prong, 1, palette);
    }
}

/// Folded cloth with a swallow's tail. It hangs from the origin and faces +Z.
static void add_banner(shapes *s) {
    shapes_pieces(s, banner_rod, COUNT_OF(banner_rod), palette);
    s->brush = palette[CLOTH];
    for (int column = 0; column <= 8; column++) {
        float u = (float)column / 8;
        for (int row = 0; row < 3; row++) {
            float drop = (float)row / 2 * (0.82F + 0.36F * fabsf(u - 0.5F));
            float fold = 0.012F + 0.04F * drop;
            int last = shapes_vertex(
                s, (vec3){(u - 0.5F) * 0.9F, -1.9F * drop, 0.1F + fold * sinf(u * 16)},
                (vec3){-fold * 14 * cosf(u * 16), 0, 1}, (vec2){u, 1 - drop});
            if (column == 0 || row == 0) continue;
            shapes_triangle(s, last - 4, last - 3, last);
            shapes_triangle(s, last - 4, last, last - 1);
        }
    }
}

static void add_barrel(shapes *s) {
    static const vec2 staves[] = {{0.32F, 0}, {0.4F, 0.3F}, {0.41F, 0.5F},  {0.4F, 0.7F},
                                  {0.33F, 1}, {0.29F, 1},   {0.28F, 0.94F}, {0, 0.94F}};
    static const vec2 hoops[] = {{0.372F, 0.14F}, {0.396F, 0.23F}, {0.37F, 0.24F},
                                 {0.402F, 0.76F}, {0.38F, 0.85F},  {0.35F, 0.86F}};
    turn(s, WOOD, staves, COUNT_OF(staves), 10, LATHE_BANDED);
    turn(s, IRON, hoops, 3, 10, LATHE_BANDED);
    turn(s, IRON, hoops + 3, 3, 10, LATHE_BANDED);
}

/// A rosette about +Y: a weed on the floor, or ivy when it is laid against a wall.
static void add_leaves(shapes *s) {
    static const vec3 leaf[] = {
        {0, 0, 0}, {-0.06F, 0, 0.09F}, {0, -0.02F, 0.2F}, {0.06F, 0, 0.09F}};
    for (uint32_t i = 0; i < 9; i++) {
        float angle = 2.4F * (float)i;
        float out = 0.02F * (float)i;
        s->brush = palette[LEAF];
        s->brush.color -= 0x070803 * i;
        shapes_place(s, (vec3){sinf(angle) * out, 0.11F - out / 2, cosf(angle) * out},
                     (vec3){random_between(i, -42, -12), glm_deg(angle), 0});
        shapes_face(s, leaf, 4);
    }
}

/// Removes the level faces. Though hidden, they would be shaded where depth is tested late.
static void drop_lids(mesh *shape) {
    int kept = 0;
    for (int i = 0; i < shape->index_count; i++) {
        const int8_t up = shape->vertices[shape->indices[i]].normal[1];
        if (up > -120 && up < 120) shape->indices[kept++] = shape->indices[i];
    }
    shape->index_count = kept;
}

void dungeon_make_shapes(arena *memory, mesh *made[DUNGEON_SHAPE_COUNT]) {
    static const vec2 drum[] = {
        {0.44F, -0.5F}, {0.5F, -0.44F}, {0.5F, 0.44F}, {0.44F, 0.5F}, {0, 0.5F}};
    shapes s = shapes_begin(memory);
    shapes_box(&s, GLM_VEC3_ONE, 0);
    drop_lids(&s.built);
    made[DUNGEON_SHAPE_MASONRY] = shapes_finish(&s, "wall");
    s.brush = palette[ROCK];
    for (int inset = 0; inset < 2; inset++) {
        shapes_box(&s, (vec3){STONE_LENGTH, STONE_HEIGHT, STONE_LENGTH}, 0.04F);
        if (inset) drop_lids(&s.built);
        weather(&s, 0.014F);
        made[DUNGEON_SHAPE_STONE + inset] = shapes_finish(&s, inset ? "inset stone" : "stone");
    }
    turn(&s, ROCK, drum, COUNT_OF(drum), 10, LATHE_FACETED);
    made[DUNGEON_SHAPE_DRUM] = shapes_finish(&s, "column");
    add_cresset(&s);
    made[DUNGEON_SHAPE_CRESSET] = shapes_finish(&s, "cresset");
    add_banner(&s);
    made[DUNGEON_SHAPE_BANNER] = shapes_finish(&s, "banner");
    add_barrel(&s);
    made[DUNGEON_SHAPE_BARREL] = shapes_finish(&s, "barrel");
    shapes_pieces(&s, crate, COUNT_OF(crate), palette);
    made[DUNGEON_SHAPE_CRATE] = shapes_finish(&s, "crate");
    add_leaves(&s);
    made[DUNGEON_SHAPE_LEAVES] = shapes_finish(&s, "leaves");
}

static float floor_line(const tusi_box *area, int axis, int line) {
    float at = glm_lerp(area->min[axis], area->max[axis], (float)(line - 1) / (FLOOR_CELLS - 2));
    if (line == 0) return at - FLOOR_REACH;
    return line == FLOOR_CELLS ? at + FLOOR_REACH : at;
}

mesh *dungeon_make_floor(arena *memory, const tusi_box *area, bool mottled) {
    // Damp, mossy and dusty patches hide the texture's repeats.
    static const uint32_t patches[] = {0xffffff, 0xf0f0f0, 0xd4d8e0, 0xc8d8c0, 0xfff2e0};
    shapes s = shapes_begin(memory);
    for (int row = 0; row <= FLOOR_CELLS; row++) {
        for (int column = 0; column <= FLOOR_CELLS; column++) {
            if (mottled) s.brush.color = patches[random_bits((uint32_t)(row * 64 + column)) % 5];
            vec3 at = {floor_line(area, 0, column), 0, floor_line(area, 2, row)};
            int last = shapes_vertex(&s, at, GLM_YUP, NULL);
            if (row == 0 || column == 0) continue;
            shapes_triangle(&s, last - FLOOR_CELLS - 2, last - 1, last);
            shapes_triangle(&s, last - FLOOR_CELLS - 2, last, last - FLOOR_CELLS - 1);
        }
    }
    return shapes_finish(&s, "floor");
}
