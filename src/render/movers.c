// The shadows of what moves.
#include "render/draw_list.h"
#include "render/lighting.h"
#include "render/random.h"

#define SHADOW_REACH 3.0F // Metres out of sight from which a shadow may still show.
#define FAINTEST 0.85F    // Of a lamp's radius: beyond this, a shadow is too faint to see.

static bool reaches(const renderer *self, int index, const tusi_box *mover) {
    const light *lamp = &self->picture->still->lights[index];
    vec3 center;
    glm_vec3_center((float *)mover->min, (float *)mover->max, center);
    return glm_vec3_distance(center, (float *)lamp->position) < lamp->radius * FAINTEST &&
           light_map_reaches(&self->lighting->map, index, center);
}

// The lamp's tile, which it gets now if it has none. 0 once they have run out.
static int tile_of(renderer *self, int lamp) {
    lighting *own = self->lighting;
    for (int tile = 1; tile < own->tile_count; tile++)
        if (own->tile_lamps[tile] == lamp) return tile;
    if (own->tile_count == MOVER_TILES) return 0;
    own->tile_lamps[own->tile_count] = lamp;
    self->uniforms->block.light_colors[lamp + 1][3] = (float)own->tile_count / 2;
    return own->tile_count++;
}

void movers_plan(renderer *self) {
    lighting *own = self->lighting;
    struct frame_block *block = &self->uniforms->block;
    const frame *picture = self->picture;
    const bool sunny = glm_vec3_max(block->light_colors[0]) > 0;
    for (int i = 0; i < picture->still->light_count; i++) block->light_colors[i + 1][3] = 0;
    tusi_frustum frustum;
    tusi_frustum_from(&frustum, (const float *)self->eye->view_projection);

    // If the tiles run out, the items that were added first keep their shadows.
    tusi_box all = {0};
    own->tile_count = 0;
    for (int i = 0; i < picture->item_count; i++) {
        const draw_item *item = &picture->items[i];
        own->tiles_of[i] = 0;
        if (!casts_shadow(item) || !(self->eye->layers & TUSI_LAYER_BIT(item->layer)) ||
            !frustum_sees_box(&frustum, &item->bounds, SHADOW_REACH))
            continue;
        if (!own->tile_count) {
            all = item->bounds;
            own->tile_count = 1;
        }
        box_include(&all, &item->bounds);
        own->tiles_of[i] = sunny;
        for (int lamp = 0; lamp < picture->still->light_count; lamp++)
            if (reaches(self, lamp, &item->bounds))
                own->tiles_of[i] |= (uint8_t)(1 << tile_of(self, lamp) & ~1);
    }
    glm_mat4_zero(block->mover_matrix);
    block->mover_matrix[3][0] = 2; // Every point lies outside the sun's tile.
    if (sunny && own->tile_count) shadow_fit(&all, block->sun_direction, block->mover_matrix);
}

// Both halves of a split show one instant, so these tell whether their shadows are the same.
static uint32_t digest(const renderer *self) {
    uint32_t sum = (uint32_t)self->lighting->tile_count;
    for (int i = 0; i < self->picture->item_count; i++) {
        const draw_item *item = &self->picture->items[i];
        if (!self->lighting->tiles_of[i]) continue;
        sum = random_bits(sum + (uint32_t)(uintptr_t)item->mesh);
        sum = random_bits(sum + (uint32_t)(uintptr_t)item_shader(item));
    }
    return sum | 1;
}

static bool in_tile(const renderer *self, int item, int tile) {
    return self->lighting->tiles_of[item] >> tile & 1;
}

static bool face_sees_any(const renderer *self, int tile, mat4 matrix) {
    tusi_frustum frustum;
    tusi_frustum_from(&frustum, (const float *)matrix);
    for (int i = 0; i < self->picture->item_count; i++)
        if (in_tile(self, i, tile) &&
            frustum_sees_box(&frustum, &self->picture->items[i].bounds, 0))
            return true;
    return false;
}

// Tiles in a row often hold the same items, and then share one list and its upload.
static void list_tile(renderer *self, int tile) {
    bool same = tile > 0;
    for (int i = 0; same && i < self->picture->item_count; i++)
        same = in_tile(self, i, tile) == in_tile(self, i, tile - 1);
    if (same) return;
    draw_list_begin(self, VARIANT_PASS_SHADOW);
    for (int i = 0; i < self->picture->item_count; i++)
        if (in_tile(self, i, tile)) draw_list_add(self, &self->picture->items[i], NULL);
}

void movers_draw(renderer *self) {
    lighting *own = self->lighting;
    const int width = 3 * MOVER_FACE_SIZE, height = 2 * MOVER_FACE_SIZE;
    if (!own->mover_shadows) {
        own->mover_shadows =
            shadow_texture(&self->device, UNIT_MOVER_SHADOWS, 2 * width, 3 * height, 0);
        own->mover_framebuffer = gpu_new(&self->device, GPU_FRAMEBUFFER);
        shadow_begin(own->mover_framebuffer, own->mover_shadows, -1);
    }
    const uint32_t wanted = digest(self);
    if (!own->tile_count || own->drawn_tiles == wanted) return;
    own->drawn_tiles = wanted;
    shadow_begin(own->mover_framebuffer, 0, -1);
    // Back faces, so that a figure does not shade its own lit side.
    glCullFace(GL_FRONT);
    list_tile(self, 0);
    glViewport(0, 0, width, height);
    draw_list_draw(self, self->uniforms->block.mover_matrix);
    for (int tile = 1; tile < own->tile_count; tile++) {
        list_tile(self, tile);
        for (int face = 0; face < 6; face++) {
            mat4 matrix;
            shadow_face(&self->picture->still->lights[own->tile_lamps[tile]], face, matrix);
            if (!face_sees_any(self, tile, matrix)) continue;
            glCullFace(face < 3 ? GL_BACK : GL_FRONT); // The first three faces are mirrored.
            glViewport(tile % 2 * width + face % 3 * MOVER_FACE_SIZE,
                       tile / 2 * height + face / 3 * MOVER_FACE_SIZE, MOVER_FACE_SIZE,
                       MOVER_FACE_SIZE);
            draw_list_draw(self, matrix);
        }
    }
    glCullFace(GL_BACK);
}
