#include "scenes/cloak/stage.h"

#include "base/random.h"
#include "model/shapes.h"
#include "shaders.h"

#define WALL_Z (-1.6F)
#define POSTERS 9
#define LAMP                                                                                       \
    { 2, 2.6F, 0.5F }

enum { BRICK, STONE, IRON, BRASS, LIT, WINDOW, COALS, JADE, YELLOW, BLACK, RED, BLUE, TEAL, GLASS };

static const brush palette[] = {
    [BRICK] = {.color = 0xffffff, .roughness = 225},
    [STONE] = {.color = 0xffffff, .roughness = 215, .layer = 1},
    [IRON] = {.color = 0x30323c, .roughness = 120, .metal = 120},
    [BRASS] = {.color = 0xd9a441, .roughness = 100, .metal = 150},
    [LIT] = {.color = 0xffb070, .roughness = 255, .glow = 110},
    [WINDOW] = {.color = 0xff9840, .roughness = 255, .glow = 22},
    [COALS] = {.color = 0xff5a14, .roughness = 255, .glow = 60},
    [JADE] = {.color = 0x1c9a58, .roughness = 80},
    [YELLOW] = {.color = 0xffc61a, .roughness = 200, .glow = 3},
    [BLACK] = {.color = 0x1c1a20, .roughness = 200},
    [RED] = {.color = 0xf0325a, .roughness = 220, .glow = 4},
    [BLUE] = {.color = 0x2a7cff, .roughness = 220, .glow = 4},
    [TEAL] = {.color = 0x12c8a8, .roughness = 220, .glow = 4},
    [GLASS] = {.color = 0xff1ec8, .roughness = 50, .glow = 22, .clear = 100},
};

#define BOTH PIECE_MIRRORED
// clang-format off
static const piece masonry[] = {
    {PIECE_BOX,        BRICK,  0, {   0, 2500, -1800}, {10000, 5000, 400}},
    {PIECE_BOX,        STONE, 15, {   0,  460, -1600}, {10000,   70, 110}},
    {PIECE_BOX,        STONE, 20, {   0, 2920, -1600}, {10000,  130, 160}},
    {PIECE_BOX,        STONE, 30, {   0, 5050, -1750}, {10000,  220, 640}},
    {PIECE_BOX | BOTH, STONE, 40, {5250, 2900, -1650}, {  800, 5800, 900}},
    {PIECE_BOX | BOTH, STONE, 50, {5250,  250, -1650}, {  960,  500, 1060}},
    {PIECE_BOX | BOTH, STONE, 50, {5250, 5800, -1650}, { 1000,  260, 1100}},
};

/// Repeated along the wall's upper storey.
static const piece bay[] = {
    {PIECE_BOX,        STONE, 20, {   0, 3400, -1600}, {960,  110, 200}},
    {PIECE_BOX | BOTH, STONE, 20, { 360, 3850, -1600}, {130,  800, 120}},
    {PIECE_BOX | BOTH, STONE, 20, { 200, 4400, -1600}, {130,  600, 130}, {0, 0, 45}},
    {PIECE_BOX | BOTH, STONE, 30, { 475, 5380, -1650}, {520,  460, 360}},
};
static const piece bay_window[] = {
    {PIECE_BOX, WINDOW, 0, {0, 3830, -1600}, {600,  800, 20}},
    {PIECE_BOX, WINDOW, 0, {0, 4230, -1600}, {440,  440, 18}, {0, 0, 45}},
    {PIECE_BOX, IRON,   0, {0, 3980, -1590}, { 36, 1100, 40}},
    {PIECE_BOX, IRON,   0, {0, 4180, -1590}, {600,   30, 36}},
    {PIECE_BOX, IRON,   0, {0, 3820, -1590}, {600,   30, 36}},
};

/// Lower walls that run off into the night.
static const piece wings[] = {
    {PIECE_BOX | BOTH, BRICK,  0, {15600, 1500, -1800}, {20000, 3000, 400}},
    {PIECE_BOX | BOTH, STONE, 30, {15600, 3050, -1800}, {20000,  200, 560}},
};

static const piece lamp_post[] = {
    {PIECE_PRISM,    IRON,  8, {2550,   90, 300}, {300,  180, 300}},
    {PIECE_CONE,     IRON,  8, {2550,  530, 300}, {220,  700, 220}},
    {PIECE_CYLINDER, IRON,  8, {2550, 1600, 300}, { 64, 3000,  64}},
    {PIECE_BALL,     BRASS, 8, {2550,  800, 300}, {120,   90, 120}},
    {PIECE_BALL,     BRASS, 8, {2550, 3140, 300}, {110,  130, 110}},
    {PIECE_BOX,      IRON,  0, {2250, 2980, 409}, {660,   36,  36}, {0, 20, 0}},
    {PIECE_BOX,      IRON,  0, {2400, 2820, 354}, {440,   24,  24}, {0, 20, -45}},
    {PIECE_CYLINDER, IRON,  4, {2000, 2900, 500}, { 20,  160,  20}},
    {PIECE_CONE,     IRON,  6, {2000, 2790, 500}, {320,  140, 320}},
    {PIECE_PRISM,    LIT,   6, {2000, 2600, 500}, {190,  240, 190}},
    {PIECE_CONE,     IRON,  6, {2000, 2445, 500}, {230,   80, 230}, {180, 0, 0}},
};

static const piece brazier[] = {
    {PIECE_CONE,     IRON,   6, {0,  130, 0}, {340, 260, 340}},
    {PIECE_CYLINDER, IRON,   6, {0,  480, 0}, { 56, 700,  56}},
    {PIECE_BALL,     BRASS,  8, {0,  520, 0}, {110,  90, 110}},
    {PIECE_DOME,     IRON,  10, {0,  860, 0}, {380, 160, 380}, {180, 0, 0}},
    {PIECE_CYLINDER, BRASS, 10, {0,  945, 0}, {400,  30, 400}},
    {PIECE_DOME,     COALS,  6, {0,  990, 0}, {320,  70, 320}},
};

static const piece screen[] = {
    {PIECE_BOX | BOTH,  IRON,  8, {450,  980, 0}, { 46, 1960,  46}},
    {PIECE_BOX | BOTH,  IRON, 15, {450,   30, 0}, { 90,   60, 300}},
    {PIECE_BALL | BOTH, BRASS, 8, {450, 2000, 0}, { 90,   90,  90}},
    {PIECE_BOX,         IRON,  0, {  0, 1900, 0}, {900,   36,  36}},
    {PIECE_BOX,         IRON,  0, {  0,  300, 0}, {900,   36,  36}},
    {PIECE_BOX | BOTH,  BRASS, 0, {225, 1500, 0}, { 16,  918,  20}, {0, 0,  29}},
    {PIECE_BOX | BOTH,  BRASS, 0, {225,  700, 0}, { 16,  918,  20}, {0, 0, -29}},
};

static const piece pillar[] = {
    {PIECE_BOX,      IRON,  15, {0,   70, 0}, {400,  140, 400}},
    {PIECE_BALL,     BRASS, 12, {0,  170, 0}, {360,  120, 360}},
    {PIECE_PRISM,    JADE,  12, {0, 1100, 0}, {240, 1900, 240}},
    {PIECE_DOME,     BRASS, 12, {0, 2040, 0}, {340,  130, 340}, {180, 0, 0}},
    {PIECE_BOX,      IRON,  12, {0, 2130, 0}, {360,   60, 360}},
    {PIECE_BALL,     BRASS, 12, {0, 2270, 0}, {230,  230, 230}},
};
// clang-format on

static const material painted = {.shader = &shader_opaque};
static const material stained = {.shader = &shader_transparent, .two_sided = true};

#define ADD(s, table) shapes_pieces(s, table, COUNT_OF(table), palette)

static void finish(cloak_stage *self, shapes *s, const char *name, const material *surface,
                   bool shadow) {
    draw_item item = draw_item_at(shapes_finish(s, name), surface, GLM_VEC3_ZERO, 0);
    item.no_shadow = !shadow;
    scenery_add(self->static_scene, item);
}

static void add_bays(shapes *s, const piece *pieces, int count) {
    for (int i = -2; i <= 2; i++) {
        shapes_place(s, (vec3){1.9F * (float)i, 0, 0}, NULL);
        shapes_pieces(s, pieces, count, palette);
    }
}

/// The stripes along the wall's foot, and swags of pennants above the posters.
static void add_trim(shapes *s) {
    for (int i = 0; i < 50; i++) {
        const float x = 0.2F * (float)i - 5.1F;
        shapes_place(s, (vec3){x, 0, WALL_Z + 0.02F}, NULL);
        s->brush = palette[YELLOW + i % 2];
        shapes_face(s, (const vec3[]){{-0.15F}, {0.05F}, {0.4F, 0.43F}, {0.2F, 0.43F}}, 4);

        const float along = (float)(i % 10) / 4.5F - 1;
        shapes_place(s, (vec3){x + 0.2F, 2.62F + 0.22F * along * along, WALL_Z + 0.1F},
                     (vec3){-8, random_between((uint32_t)i, -15, 15), 26 * along});
        s->brush = palette[i % 4 ? BLACK + i % 4 : YELLOW];
        shapes_face(s, (const vec3[]){{-0.095F}, {0, -0.22F}, {0.095F}}, 3);
    }
}

static void add_posters(shapes *s) {
    for (int i = 0; i < POSTERS; i++) {
        const int column = i % 3, row = i / 3;
        shapes_place(s, (vec3){1.05F * (float)(i - 4), i % 2 ? 1.58F : 1.36F, WALL_Z + 0.015F},
                     (vec3){0, 0, random_between((uint32_t)i + 7, -3, 3)});
        shapes_quad(s, 0.94F, 1.316F);
        for (int corner = 1; corner <= 4; corner++) {
            float *uv = s->built.vertices[s->built.vertex_count - corner].uv;
            uv[0] = ((float)column + uv[0]) / 3;
            uv[1] = ((float)row + uv[1]) / 3;
        }
    }
}

/// The reader's picture, as large as fits between the stripes and the pennants.
static void add_picture(shapes *s, const image *frame) {
    const float aspect = (float)frame->width / (float)frame->height;
    const float height = glm_min(1.9F, 9.4F / aspect);
    shapes_place(s, (vec3){0, 1.47F, WALL_Z + 0.015F}, NULL);
    shapes_quad(s, height * aspect, height);
}

static texture painting(int size, int layers, float kind, const image *instead) {
    return (texture){.width = size,
                     .height = size,
                     .layers = layers,
                     .painter = glsl_paint_cloak_stage,
                     .painter_values = {kind},
                     .upright = true,
                     .images = {instead}};
}

void cloak_stage_build(cloak_stage *self, arena *memory, const stand_ins *loaded) {
    self->masonry = painting(256, 2, 0, loaded->wall);
    self->masonry.relief = 0.01F;
    self->chequers = painting(512, 1, 1, loaded->floor);
    self->chequers.sharp = true;
    self->posters = painting(768, 1, 2, loaded->mural);
    self->posters.wrap[0] = self->posters.wrap[1] = WRAP_CLAMP;
    self->wall = (material){&shader_opaque, &self->masonry, .world_uv = 0.7F, .matte = true,
                            .backdrop = true};
    self->floor = (material){&shader_opaque, &self->chequers, .world_uv = 0.5F, .backdrop = true};
    self->mural = (material){&shader_opaque, &self->posters, .matte = true};

    self->static_scene = scenery_create(memory, 8);
    shapes s = shapes_begin(memory);
    ADD(&s, masonry);
    add_bays(&s, bay, COUNT_OF(bay));
    finish(self, &s, "wall", &self->wall, true);
    ADD(&s, wings);
    finish(self, &s, "wings", &self->wall, false);
    add_bays(&s, bay_window, COUNT_OF(bay_window));
    add_trim(&s);
    finish(self, &s, "trim", &painted, true);
    ADD(&s, lamp_post);
    finish(self, &s, "lamp", &painted, false);

    s.brush = (brush){.color = 0xffffff, .roughness = 235, .glow = 5};
    if (loaded->mural) {
        add_picture(&s, loaded->mural);
    } else {
        add_posters(&s);
    }
    finish(self, &s, "mural", &self->mural, true);
    s.brush = (brush){.color = 0xffffff, .roughness = 110};
    shapes_place(&s, (vec3){0, 0, 10 + WALL_Z}, (vec3){-90, 0, 0});
    shapes_quad(&s, 52, 20);
    finish(self, &s, "floor", &self->floor, false);

    scenery_add_wall(self->static_scene, (tusi_box){{-5, 0, WALL_Z - 0.4F}, {5, 5, WALL_Z}});
    light lamp = {.position = LAMP, .radius = 7};
    color_from_hex(0xffb070, 5, lamp.color);
    scenery_add_light(self->static_scene, lamp);
    // The sun's shadows and the ground's light have to reach wherever something can stand.
    box_include(&self->static_scene->bounds, &(tusi_box){{-6, 0, -2}, {6, 1, 5}});

    ADD(&s, brazier);
    self->brazier = shapes_finish(&s, "brazier");
    ADD(&s, screen);
    self->screen = shapes_finish(&s, "screen");
    ADD(&s, pillar);
    self->pillar = shapes_finish(&s, "pillar");
    s.brush = palette[GLASS];
    shapes_place(&s, (vec3){0, 1.1F, 0}, NULL);
    shapes_quad(&s, 0.9F, 1.6F);
    self->panes = shapes_finish(&s, "stained glass");
}

void cloak_stage_draw(const cloak_stage *self, render_frame *frame) {
    frame->static_scene = self->static_scene;

    frame->atmosphere = (render_atmosphere){.sun_direction = {-0.64F, 0.6F, 0.48F},
                                            .sun_color = {0.42F, 0.48F, 0.64F},
                                            .sky_color = {0.05F, 0.06F, 0.11F},
                                            .ground_color = {0.075F, 0.06F, 0.06F},
                                            .fog_color = {0.012F, 0.016F, 0.04F},
                                            .fog_start = 7,
                                            .fog_end = 19,
                                            .exposure = 1,
                                            .vignette = 0.55F};
    frame_add_sprite(frame, (sprite){.position = LAMP,
                                     .size = {0.55F, 0.55F},
                                     .color = {0.4F, 0.17F, 0.06F},
                                     .layer = LAYER_EFFECTS});
}

void cloak_stage_add_flames(const cloak_stage *self, render_frame *frame) {
    for (int side = -1; side <= 1; side += 2) {
        const float x = 1.5F * (float)side, z = -1.2F;
        draw_item stand = draw_item_at(self->brazier, &painted, (vec3){x, 0, z}, 0);
        stand.no_shadow = true;
        frame_add(frame, stand);
        sprite flame = {.position = {x, 1.25F, z},
                        .size = {0.6F, 0.6F},
                        .color = {0.5F, 0.16F, 0.03F},
                        .layer = LAYER_EFFECTS};
        frame_add_sprite(frame, flame);
        for (int tongue = -1; tongue <= 1; tongue++) {
            const float height = tongue ? 0.22F : 0.36F;
            frame_add_sprite(frame, (sprite){{x + 0.09F * (float)tongue, 0.96F + height, z},
                                             {0.5F * height, height},
                                             {5, 2.4F, 0.7F},
                                             .cover = 0.8F,
                                             .seed = x + 0.37F * (float)tongue,
                                             .shape = SPRITE_FLAME,
                                             .layer = LAYER_EFFECTS});
        }
    }
}

void cloak_stage_add_pane(const cloak_stage *self, render_frame *frame) {
    draw_item item = draw_item_at(self->screen, &painted, (vec3){0.45F, 0, -1.15F}, 0);
    item.no_shadow = true;
    frame_add(frame, item);
    item.mesh = self->panes;
    item.material = &stained;
    item.layer = LAYER_GLASS;
    frame_add(frame, item);
}

void cloak_stage_add_pillar(const cloak_stage *self, render_frame *frame) {
    frame_add(frame, draw_item_at(self->pillar, &painted, (vec3){0.42F, 0, 1.1F}, 0));
}
