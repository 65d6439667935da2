#include "scenes/queues/chapel.h"

#include "art/knight.h"
#include "model/shapes.h"
#include "shaders.h"

#define GRATE_LAYER CHAPEL_PANES // Of the texture, after the panes'.
#define SILL 0.22F               // Metres of stone under the glass and the grate.
#define INVENTORY_DEPTH 6.0F     // Metres from the UI camera.

static const dungeon_part plan[] = {
    {DUNGEON_WALL, -56, -36, 46, 46},   {DUNGEON_ARCH, -10, -36, 46, 20},
    {DUNGEON_WALL, 10, -36, 46, 46},    {DUNGEON_WALL, -56, -36, 40, 0, 44},
    {DUNGEON_WALL, 56, -36, 40, 0, 44}, {DUNGEON_WALL, -30, -66, 46, 60},
    {DUNGEON_PIER, -56, -36, 50},       {DUNGEON_PIER, 56, -36, 50},
    {DUNGEON_COLUMN, -31, 17, 9},       {DUNGEON_COLUMN, 14, 22, 10},
    {DUNGEON_TORCH, -19, -32, 22},      {DUNGEON_TORCH, 19, -32, 22},
    {DUNGEON_BANNER, -35, -32, 35},     {DUNGEON_BANNER, 35, -32, 35},
    {DUNGEON_IVY, 47, -32, 42},         {DUNGEON_IVY, -52, -10, 38},
    {DUNGEON_BRAZIER, -17, -5},         {DUNGEON_BRAZIER, 39, 6},
    {DUNGEON_BARREL, 46, -26},          {DUNGEON_BARREL, 45, -17},
    {DUNGEON_CRATE, -46, -25},          {DUNGEON_RUBBLE, -40, 24},
    {DUNGEON_RUBBLE, 19, 29},
};

/// Where each pane stands, nearest first, and then the grate: x, z, yaw and width.
static const vec4 stands[] = {{1.75F, 1.1F, -0.45F, 1.4F},
                              {0.8F, 0.1F, -0.65F, 1.5F},
                              {-0.1F, -0.9F, -0.2F, 1.4F},
                              {-1.05F, 1.3F, 0.12F, 1.9F}};

static mesh *make_sheet(shapes *s, int index, float height, const char *name) {
    s->brush = (brush){.color = 0xffffff, .roughness = 130, .layer = (uint8_t)index};
    if (index == GRATE_LAYER) s->brush.metal = 110;
    shapes_place(s, (vec3){0, SILL + height / 2, 0}, NULL);
    shapes_quad(s, stands[index][3], height);
    return shapes_finish(s, name);
}

static draw_item standing(mesh *sheet, const material *surface, int stand) {
    const float *at = stands[stand];
    return draw_item_at(sheet, surface, (vec3){at[0], 0, at[1]}, at[2]);
}

static draw_item plant(const chapel *room) {
    draw_item item = loot_item(room->loot, LOOT_PLANT, (vec3){2.6F, 0, 1.7F}, 0.4F);
    glm_scale_uni(item.transform, 1.15F);
    return item;
}

static void add_fixtures(chapel *room) {
    dungeon *kit = room->kit;
    for (int i = 0; i < COUNT_OF(stands); i++) {
        draw_item sill = standing(kit->shapes[DUNGEON_SHAPE_STONE], &kit->detail, i);
        glm_translate_y(sill.transform, SILL / 2);
        glm_scale(sill.transform, (vec3){stands[i][3] * 1.3F + 0.2F, SILL * 1.5F, 0.5F});
        glm_vec3_fill(sill.tint, 0.4F);
        scenery_add(kit->static_scene, sill);
    }
    // Twins on a layer that no camera sees, so that the shadows stay however the exhibits are
    // drawn.
    const draw_item twins[] = {standing(room->grate, &room->iron, GRATE_LAYER), plant(room)};
    for (int i = 0; i < COUNT_OF(twins); i++) {
        draw_item twin = twins[i];
        twin.layer = LAYER_COUNT;
        scenery_add(kit->static_scene, twin);
    }
    for (light *lamp = kit->static_scene->lights;
         lamp < kit->static_scene->lights + kit->static_scene->light_count; lamp++)
        glm_vec3_scale(lamp->color, 0.7F, lamp->color);
    scenery_add_light(kit->static_scene, (light){{-0.6F, 3, 3.2F}, 7, {2.4F, 3, 4.8F}});
}

chapel *chapel_create(arena *memory, const stand_ins *loaded) {
    static const char *const names[] = {"amber glass", "ruby glass", "sapphire glass"};
    static const shader careless = {"blended cutout", glsl_standard, TUSI_DOMAIN_MASK,
                                    .blends = true};
    chapel *room = ARENA_NEW(memory, chapel, 1);
    room->kit = dungeon_create(memory, loaded, plan, COUNT_OF(plan));
    room->loot = loot_create(memory);
    room->hero = loaded->hero ? loaded->hero : knight_create(memory, KNIGHT_HERO);
    room->paintings = (texture){512, 512, GRATE_LAYER + 1, .wrap = {WRAP_CLAMP, WRAP_CLAMP},
                                .painter = glsl_paint_chapel};
    room->glass =
        (material){&shader_transparent, &room->paintings, .unlit = true, .two_sided = true};
    room->iron = (material){&shader_mask, &room->paintings, .cutoff = 0.5F, .two_sided = true};
    room->blended_iron = (material){&careless, &room->paintings, .two_sided = true};
    room->blended_foliage = (material){&careless, &room->loot->leaves, .two_sided = true};

    shapes s = shapes_begin(memory);
    for (int i = 0; i < CHAPEL_PANES; i++) room->panes[i] = make_sheet(&s, i, 2.4F, names[i]);
    room->grate = make_sheet(&s, GRATE_LAYER, 1.9F, "grate");
    s.brush = (brush){.color = 0xc89848, .roughness = 120, .metal = 90};
    shapes_box(&s, (vec3){0.94F, 0.94F, 0.1F}, 0.04F);
    s.brush = (brush){.color = 0x242a40, .roughness = 255};
    shapes_box(&s, (vec3){0.84F, 0.84F, 0.14F}, 0.02F);
    room->slot = shapes_finish(&s, "slot");
    add_fixtures(room);
    return room;
}

static void exhibit(render_frame *frame, draw_item item, layer on) {
    item.layer = on;
    item.stage = TUSI_STAGE_FIGURE; // After the room, which a broken depth state must leave whole.
    item.no_shadow = on != LAYER_WORLD;
    frame_add(frame, item);
}

void chapel_draw(const chapel *room, const gait *walker, bool blend_cutouts, render_frame *frame) {
    dungeon_draw(room->kit, frame, NULL);
    const float rise = 0.12F * sinf(frame->time * 1.3F);
    frame_add_sprite(frame, (sprite){.position = {0.5F, 1.95F + rise, -0.14F},
                                     .size = {1.05F, 1.05F},
                                     .color = {0.05F, 0.3F, 0.6F}});
    frame_add_sprite(frame, (sprite){.position = {0.5F, 1.95F + rise, -0.15F},
                                     .size = {0.3F, 0.3F},
                                     .color = {1.5F, 5, 8},
                                     .shape = SPRITE_SPARK});
    for (int i = 0; i < frame->sprite_count; i++) frame->sprites[i].layer = LAYER_EFFECTS;

    for (int i = 0; i < CHAPEL_PANES; i++)
        exhibit(frame, standing(room->panes[i], &room->glass, i), LAYER_GLASS);
    exhibit(frame,
            standing(room->grate, blend_cutouts ? &room->blended_iron : &room->iron, GRATE_LAYER),
            LAYER_CUTOUTS);
    draw_item leaves = plant(room);
    if (blend_cutouts) leaves.material = &room->blended_foliage;
    exhibit(frame, leaves, LAYER_CUTOUTS);
    exhibit(frame, loot_item(room->loot, LOOT_CHEST, (vec3){-2.9F, 0, 0.5F}, 0.5F), LAYER_WORLD);
    figure_draw(frame, room->hero, walker, figure_look(walker), 0);
    frame->subject = figure_bounds(room->hero, walker);
}

void chapel_draw_inventory(const chapel *room, const camera *eye, float top, render_frame *frame) {
    static const loot_kind held[] = {LOOT_SWORD, LOOT_RED_POTION, LOOT_KEY, LOOT_GEM};
    const float right = INVENTORY_DEPTH / eye->projection[0][0];
    const float up = INVENTORY_DEPTH / eye->projection[1][1];
    const float pitch = glm_min(right, up) * 0.27F;
    for (int i = 0; i < COUNT_OF(held); i++) {
        mat4 place;
        glm_mat4_inv((vec4 *)eye->view, place);
        glm_translate(place, (vec3){pitch * ((float)i + 0.75F) - right,
                                    up * (1 - 2 * top) - pitch * 0.75F, -INVENTORY_DEPTH});
        glm_scale(place, (vec3){pitch, pitch, pitch * 0.3F});
        draw_item slot = draw_item_at(room->slot, &room->loot->solid, GLM_VEC3_ZERO, 0);
        slot.layer = LAYER_UI;
        glm_mat4_copy(place, slot.transform);
        frame_add(frame, slot);
        draw_item icon =
            loot_icon(room->loot, held[i], (vec3){0, 0, 0.3F}, 0.72F, 0.5F * sinf(frame->time));
        glm_mat4_mul(place, icon.transform, icon.transform);
        frame_add(frame, icon);
    }
}
