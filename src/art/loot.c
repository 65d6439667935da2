#include "art/loot.h"

#include "base/random.h"
#include "model/shapes.h"
#include "shaders.h"

enum {
    GOLD,
    STEEL,
    IRON,
    WOOD,
    DARK_WOOD,
    VELVET,
    ENAMEL,
    RUBY,
    EMERALD,
    AZURE,
    GLASS,
    CORK,
    CLAY
};

static const brush palette[] = {
    [GOLD] = {0xf8bc48, 85, 205},      [STEEL] = {0xc4cedc, 70, 215},
    [IRON] = {0x4d525e, 110, 160},     [WOOD] = {0x80553a, 170},
    [DARK_WOOD] = {0x5e3d2a, 180},     [VELVET] = {0x6c2030, 240},
    [ENAMEL] = {0x30508c, 75},         [RUBY] = {0xc82c3c, 50, 0, 14},
    [EMERALD] = {0x38a860, 50, 0, 12}, [AZURE] = {0x3c84cc, 50, 0, 16},
    [GLASS] = {0x8caab8, 40, 60, 1},   [CORK] = {0xa07c54, 240},
    [CLAY] = {0x3c6c70, 75},
};

#define BOTH(kind) (PIECE_##kind | PIECE_MIRRORED)
#define ADD(s, pieces) shapes_pieces(s, pieces, COUNT_OF(pieces), palette)
#define TURN(s, paint, profile, sides, style)                                                      \
    ((s)->brush = palette[paint], shapes_lathe(s, profile, COUNT_OF(profile), sides, 360, style))

/// A mound of loose coins, `size` in radius and height, with its base at `base`.
static void add_hoard(shapes *s, const vec3 base, const vec3 size, uint32_t coins) {
    static const vec2 mound[] = {{1, 0}, {0.7F, 0.45F}, {0.35F, 0.85F}, {0, 1}};
    static const vec2 coin[] = {{0.05F, -0.014F}, {0.05F, 0}, {0, 0.002F}};
    shapes_place(s, base, NULL);
    glm_scale(s->transform, (float *)size);
    s->brush = palette[GOLD];
    s->brush.color = 0x6c4818;
    shapes_lathe(s, mound, COUNT_OF(mound), 9, 360, LATHE_FACETED);
    for (uint32_t i = 0; i < coins; i++) {
        // The golden angle spreads them evenly.
        float out = sqrtf(((float)i + 0.3F) / (float)coins), angle = (float)i * 2.4F;
        vec3 at = {sinf(angle) * out, 1 - out * (0.35F + 0.65F * out), cosf(angle) * out};
        glm_vec3_mul(at, (float *)size, at);
        glm_vec3_add(at, (float *)base, at);
        at[1] += 0.02F;
        shapes_place(s, at, (vec3){random_between(i, 5, 40), glm_deg(angle), 0});
        TURN(s, GOLD, coin, 6, LATHE_BANDED);
    }
    glm_mat4_identity(s->transform);
}

static void build_chest(shapes *s) {
    static const piece body[] = {
        {PIECE_BOX, DARK_WOOD, 14, {0, 110, 0}, {1040, 150, 640}},
        {PIECE_BOX, WOOD, 14, {0, 255, 0}, {1040, 150, 640}},
        {PIECE_BOX, DARK_WOOD, 14, {0, 400, 0}, {1040, 150, 640}},
        {BOTH(BOX), IRON, 0, {300, 260, 0}, {90, 440, 664}},
        {BOTH(BOX), GOLD, 14, {495, 245, 295}, {100, 490, 100}},
        {BOTH(BOX), GOLD, 14, {495, 245, -295}, {100, 490, 100}},
        {PIECE_BOX, GOLD, 12, {0, 490, 310}, {1100, 60, 80}},
        {PIECE_BOX, GOLD, 0, {0, 490, -310}, {1100, 60, 80}},
        {BOTH(BOX), GOLD, 12, {510, 490, 0}, {80, 60, 620}},
        {PIECE_PRISM, GOLD, 6, {0, 380, 335}, {210, 40, 210}, {90}},
        {PIECE_CONE, IRON, 4, {0, 375, 355}, {60, 110, 12}},
        {BOTH(BALL), STEEL, 4, {300, 130, 332}, {44, 44, 34}},
        {BOTH(BALL), STEEL, 4, {300, 370, 332}, {44, 44, 34}},
        {PIECE_BALL, RUBY, 5, {-230, 650, 110}, {130, 130, 130}, {30, 0, 30}},
        {PIECE_BALL, EMERALD, 5, {270, 620, 130}, {110, 130, 110}, {50, 40, 0}},
        {PIECE_BALL, AZURE, 5, {70, 710, -10}, {100, 120, 100}, {0, 0, -40}},
    };
    static const piece lining[] = {
        {PIECE_BOX, GOLD, 12, {0, 0, 330}, {1100, 50, 700}},
        {PIECE_BOX, VELVET, 12, {0, -12, 330}, {950, 50, 550}},
        {PIECE_BOX, GOLD, 10, {0, -40, 685}, {110, 150, 30}},
        {PIECE_BALL, GOLD, 4, {0, -36, 330}, {300, 50, 340}},
        {PIECE_BALL, AZURE, 4, {0, -50, 330}, {120, 60, 140}},
        {BOTH(BALL), GOLD, 4, {320, -36, 330}, {110, 40, 130}},
        {BOTH(BOX), DARK_WOOD, 0, {200, -14, 330}, {24, 52, 540}},
    };
    static const vec2 vault[] = {{0.32F, 0},      {0.28F, 0.13F},  {0.16F, 0.22F}, {0, 0.25F},
                                 {-0.16F, 0.22F}, {-0.28F, 0.13F}, {-0.32F, 0}};
    ADD(s, body);
    add_hoard(s, (vec3){0, 0.49F, 0}, (vec3){0.47F, 0.19F, 0.27F}, 44);
    // The lid, then four bands around it.
    static const float along[] = {0, -0.3F, 0.3F, -0.5F, 0.5F};
    for (int i = 0; i < COUNT_OF(along); i++) {
        shapes_place(s, (vec3){0, 0.54F, -0.33F}, (vec3){-100, 0, 0});
        if (i == 0) ADD(s, lining);
        glm_translate(s->transform, (vec3){along[i], 0, 0.33F});
        glm_rotate_y(s->transform, GLM_PI_2f, s->transform);
        glm_scale_uni(s->transform, i ? 1.06F : 1);
        s->brush = palette[i == 0 ? WOOD : i < 3 ? IRON : GOLD];
        shapes_extrude(s, vault, COUNT_OF(vault), i ? 0.085F : 1.04F);
    }
}

static void build_sword(shapes *s) {
    static const vec2 blade[] = {{0, 0}, {0.07F, 0.16F}, {0.06F, 0.8F}, {0.085F, 0.94F}};
    static const piece hilt[] = {
        {PIECE_BOX, AZURE, 0, {0, 630, 0}, {16, 560, 40}},
        {BOTH(BOX), GOLD, 12, {95, 955, 0}, {200, 52, 56}, {0, 0, -14}},
        {BOTH(BALL), GOLD, 4, {205, 922, 0}, {90, 110, 80}},
        {PIECE_BOX, GOLD, 14, {0, 965, 0}, {110, 110, 70}, {0, 0, 45}},
        {PIECE_BALL, AZURE, 6, {0, 965, 0}, {64, 64, 110}},
        {PIECE_CYLINDER, VELVET, 7, {0, 1110, 0}, {50, 220, 50}},
        {PIECE_BALL, GOLD, 6, {0, 1250, 0}, {100, 100, 80}},
    };
    ADD(s, hilt);
    glm_scale(s->transform, (vec3){1, 1, 0.28F});
    TURN(s, STEEL, blade, 4, LATHE_FACETED);
}

static void build_shield(shapes *s) {
    static const vec2 heater[] = {{0, -0.45F},     {0.19F, -0.3F}, {0.3F, -0.08F},  {0.33F, 0.32F},
                                  {0.15F, 0.33F},  {0, 0.4F},      {-0.15F, 0.33F}, {-0.33F, 0.32F},
                                  {-0.3F, -0.08F}, {-0.19F, -0.3F}};
    static const piece charge[] = {
        {PIECE_BALL, GOLD, 4, {0, 450, 35}, {130, 680, 60}},
        {PIECE_BALL, GOLD, 4, {0, 510, 35}, {520, 130, 60}},
        {PIECE_DOME, STEEL, 10, {0, 510, 70}, {180, 70, 180}, {90}},
        {BOTH(BALL), STEEL, 4, {205, 665, 35}, {50, 50, 40}},
    };
    ADD(s, charge);
    for (int i = 0; i < 2; i++) {
        shapes_place(s, (vec3){0, 0.45F, 0}, NULL);
        glm_scale_uni(s->transform, i ? 0.85F : 1);
        s->brush = palette[i ? ENAMEL : GOLD];
        shapes_extrude(s, heater, COUNT_OF(heater), i ? 0.08F : 0.05F);
    }
}

static void build_potion(shapes *s, int which) {
    // The first five points hold the drink, and the rest are bare glass.
    static const vec2 flasks[3][7] = {
        {{0, 0},
         {0.08F, 0.005F},
         {0.14F, 0.07F},
         {0.15F, 0.14F},
         {0.125F, 0.21F},
         {0.045F, 0.27F},
         {0.04F, 0.35F}},
        {{0, 0},
         {0.13F, 0},
         {0.15F, 0.03F},
         {0.13F, 0.08F},
         {0.08F, 0.18F},
         {0.04F, 0.27F},
         {0.04F, 0.35F}},
        {{0, 0},
         {0.06F, 0},
         {0.05F, 0.04F},
         {0.095F, 0.22F},
         {0.095F, 0.29F},
         {0.04F, 0.36F},
         {0.04F, 0.44F}},
    };
    static const piece stopper[] = {
        {PIECE_CYLINDER, GOLD, 8, {0, -10, 0}, {112, 28, 112}},
        {PIECE_CYLINDER, CORK, 7, {0, 30, 0}, {70, 60, 70}},
    };
    const vec2 *flask = flasks[which];
    for (int part = 0; part < 2; part++) {
        s->brush = palette[part ? GLASS : RUBY + which];
        shapes_lathe(s, part ? flask + 4 : flask, part ? 3 : 5, which == 2 ? 6 : 12, 360,
                     which == 2 ? LATHE_FACETED : LATHE_SMOOTH);
    }
    shapes_place(s, (vec3){0, flask[6][1], 0}, NULL);
    ADD(s, stopper);
}

static void build_key(shapes *s) {
    static const vec2 bow[] = {
        {0.1F, 0}, {0.078F, 0.022F}, {0.056F, 0}, {0.078F, -0.022F}, {0.1F, 0}};
    static const piece shank[] = {
        {PIECE_CYLINDER, GOLD, 7, {0, 160, 0}, {40, 320, 40}},
        {PIECE_BALL, RUBY, 6, {0, 270, 0}, {76, 60, 76}},
        {PIECE_BOX, GOLD, 6, {55, 35, 0}, {100, 38, 28}},
        {PIECE_BOX, GOLD, 6, {45, 105, 0}, {80, 38, 28}},
    };
    ADD(s, shank);
    shapes_place(s, (vec3){0, 0.4F, 0}, (vec3){90, 0, 0});
    TURN(s, GOLD, bow, 10, LATHE_BANDED);
}

static void build_gem(shapes *s) {
    static const vec2 cut[] = {{0, 0}, {0.17F, 0.2F}, {0.17F, 0.22F}, {0.1F, 0.3F}, {0, 0.3F}};
    s->brush = (brush){0x8c58c8, 50, 60};
    shapes_lathe(s, cut, COUNT_OF(cut), 7, 360, LATHE_FACETED);
    // Each facet holds its own share of the light, as if from within.
    for (int i = 0; i < s->built.vertex_count; i++)
        s->built.vertices[i].glow = (uint8_t)random_between((uint32_t)i / 4, 0, 16);
}

static void build_coins(shapes *s) {
    static const piece stacks[] = {
        {PIECE_PRISM, GOLD, 7, {390, 70, 170}, {100, 140, 100}},
        {PIECE_PRISM, GOLD, 7, {330, 40, 280}, {100, 80, 100}},
        {PIECE_BALL, RUBY, 5, {-130, 190, 120}, {100, 110, 100}, {30, 0, 30}},
    };
    add_hoard(s, GLM_VEC3_ZERO, (vec3){0.42F, 0.22F, 0.36F}, 40);
    ADD(s, stacks);
}

static void build_crown(shapes *s) {
    static const vec2 band[] = {{0.16F, 0}, {0.15F, 0.03F}, {0.16F, 0.09F}, {0.13F, 0.09F}};
    static const vec2 cap[] = {{0.14F, 0.06F}, {0.11F, 0.15F}, {0, 0.19F}};
    static const piece point[] = {
        {PIECE_CONE, GOLD, 4, {0, 160, 162}, {130, 150, 30}, {12}},
        {PIECE_BALL, STEEL, 4, {0, 240, 180}, {40, 40, 40}},
        {PIECE_BALL, EMERALD, 4, {0, 55, 155}, {50, 56, 36}},
    };
    TURN(s, GOLD, band, 12, LATHE_BANDED);
    TURN(s, VELVET, cap, 10, LATHE_SMOOTH);
    for (int i = 0; i < 6; i++) {
        shapes_place(s, GLM_VEC3_ZERO, (vec3){0, 60 * (float)i, 0});
        ADD(s, point);
    }
}

/// A strip that leaves the origin upward and arches toward +Z, folded along its rib.
static void add_frond(shapes *s, float length, float lean) {
    enum { STEPS = 5 };
    vec3 rib = {0};
    for (int step = 0; step <= STEPS; step++) {
        float v = (float)step / STEPS, angle = lean + v * v * 1.5F;
        float up = cosf(angle), out = sinf(angle);
        for (int side = -1; side <= 1; side++) {
            float across = (float)side * length * 0.22F, fold = fabsf(across) * 0.3F;
            int last = shapes_vertex(s, (vec3){across, rib[1] + out * fold, rib[2] - up * fold},
                                     (vec3){(float)side * -0.3F, out, -up},
                                     (vec2){0.5F + (float)side / 2, v});
            if (step == 0 || side < 0) continue;
            shapes_triangle(s, last - 4, last - 1, last);
            shapes_triangle(s, last - 4, last, last - 3);
        }
        glm_vec3_muladds((vec3){0, up, out}, length / STEPS, rib);
    }
}

static void build_plant(shapes *s) {
    static const vec2 urn[] = {{0.17F, 0},     {0.13F, 0.06F}, {0.23F, 0.2F},
                               {0.26F, 0.33F}, {0.21F, 0.44F}, {0.18F, 0.48F}};
    static const vec2 lip[] = {{0.18F, 0.47F}, {0.235F, 0.52F}, {0.2F, 0.55F}, {0.17F, 0.5F}};
    static const vec2 soil[] = {{0.18F, 0.5F}, {0, 0.52F}};
    TURN(s, CLAY, urn, 12, LATHE_SMOOTH);
    TURN(s, GOLD, lip, 12, LATHE_BANDED);
    TURN(s, DARK_WOOD, soil, 12, LATHE_BANDED);
    s->brush = (brush){0xffffff, 150, .glow = 2, .layer = 1};
    for (int i = 0; i < 8; i++) {
        shapes_place(s, (vec3){0, 0.5F, 0}, (vec3){0, 137.5F * (float)i, 0});
        add_frond(s, 1.2F - 0.06F * (float)i, 0.05F + 0.085F * (float)i);
    }
}

/// Bakes what a few lamps cannot give: shade that deepens toward the base, and on smooth surfaces
/// the sheen of a bright vault overhead.
static void polish(mesh *shape) {
    const vec3 vault = {-0.35F, 0.72F, 0.6F};
    const float smooth = 100; // The most roughness that has a sheen.
    float top = 0;
    for (int i = 0; i < shape->vertex_count; i++)
        top = glm_max(top, shape->vertices[i].position[1]);
    for (vertex *at = shape->vertices; at < shape->vertices + shape->vertex_count; at++) {
        const float lit = glm_smoothstep(-0.1F, 0.6F, at->position[1] / top);
        float facing = 0;
        for (int axis = 0; axis < 3; axis++) facing += vault[axis] * (float)at->normal[axis] / 127;
        const float sheen = at->roughness <= smooth ? glm_smoothstep(0.72F, 1, facing) : 0;
        for (int channel = 0; channel < 3; channel++)
            at->color[channel] = (uint8_t)glm_lerp(
                (float)at->color[channel] * (0.76F + 0.24F * lit), 255, 0.22F * sheen * sheen);
        at->shade = (int8_t)(70 * (1 - lit));
        at->glow = (uint8_t)((float)at->glow * (0.3F + 0.7F * lit) + 13 * sheen +
                             (at->metal > 200 ? 3 * lit : 0));
    }
}

loot_kit *loot_create(arena *memory) {
    static const struct {
        const char *name;
        void (*build)(shapes *s);
    } kinds[LOOT_COUNT] = {
        {"chest", build_chest}, {"sword", build_sword}, {"shield", build_shield},
        {"red-potion"},         {"green-potion"},       {"blue-potion"},
        {"key", build_key},     {"gem", build_gem},     {"coins", build_coins},
        {"crown", build_crown}, {"plant", build_plant},
    };
    loot_kit *kit = ARENA_NEW(memory, loot_kit, 1);
    shapes s = shapes_begin(memory);
    for (int kind = 0; kind < LOOT_COUNT; kind++) {
        if (kinds[kind].build)
            kinds[kind].build(&s);
        else
            build_potion(&s, kind - LOOT_RED_POTION);
        polish(&s.built);
        kit->meshes[kind] = shapes_finish(&s, kinds[kind].name);
    }
    kit->leaves =
        (texture){128, 256, 2, .wrap = {WRAP_CLAMP, WRAP_CLAMP}, .painter = glsl_paint_frond};
    kit->solid = (material){&shader_opaque, .rim = 0.4F};
    kit->foliage = (material){&shader_mask, &kit->leaves, .cutoff = 0.5F, .two_sided = true};
    return kit;
}

draw_item loot_item(const loot_kit *kit, loot_kind kind, const vec3 position, float yaw) {
    return draw_item_at(kit->meshes[kind], kind == LOOT_PLANT ? &kit->foliage : &kit->solid,
                        position, yaw);
}

draw_item loot_icon(const loot_kit *kit, loot_kind kind, const vec3 centre, float size, float yaw) {
    draw_item icon = loot_item(kit, kind, centre, 0);
    const tusi_box *box = &icon.mesh->bounds;
    if (kind == LOOT_SWORD || kind == LOOT_KEY)
        glm_rotate_z(icon.transform, -0.75F, icon.transform);
    glm_rotate_x(icon.transform, 0.4F, icon.transform);
    glm_rotate_y(icon.transform, yaw, icon.transform);
    glm_scale_uni(icon.transform, size / glm_max(box->max[0] - box->min[0], box->max[1]));
    glm_translate_y(icon.transform, -box->max[1] / 2);
    icon.layer = LAYER_UI;
    return icon;
}
