// The shadows of what moves.
#include "render/draw_list.h"
#include "render/lighting.h"
#include "render/random.h"

#define SAME_MOVER 0.9F   // Metres between the origins of items that share a tile.
#define SHADOW_REACH 3.0F // Metres out of sight from which a shadow may still show.
#define FAINTEST 0.85F    // Of a lamp's radius: beyond this, a shadow is too faint to see.

static int gather(renderer *self) {
    lighting *own = self->lighting;
    const frame *picture = self->picture;
    const float *origins[MAX_MOVERS];
    tusi_frustum frustum;
    tusi_frustum_from(&frustum, (const float *)self->eye->view_projection);
    int count = 0;
    for (int i = 0; i < picture->item_count; i++) {
        const draw_item *item = &picture->items[i];
        own->mover_of[i] = 0;
        if (!casts_shadow(item) || !(self->eye->layers & TUSI_LAYER_BIT(item->layer)) ||
            !frustum_sees_box(&frustum, &item->bounds, SHADOW_REACH))
            continue;
        int mover = 0;
        while (mover < count &&
               glm_vec3_distance((float *)origins[mover], (float *)item->transform[3]) > SAME_MOVER)
            mover++;
        if (mover == MAX_MOVERS) continue;
        if (mover == count) {
            origins[count++] = item->transform[3];
            own->movers[mover] = item->bounds;
        }
        box_include(&own->movers[mover], &item->bounds);
        own->mover_of[i] = (uint8_t)(mover + 1);
    }
    return count;
}

// Light 0 is the sun, as in the uniform block.
static bool reaches(const renderer *self, int index, const tusi_box *mover) {
    if (index == 0) return glm_vec3_max(self->uniforms->block.light_colors[0]) > 0;
    const light *lamp = &self->picture->still->lights[index - 1];
    vec3 center;
    glm_vec3_center((float *)mover->min, (float *)mover->max, center);
    return glm_vec3_distance(center, (float *)lamp->position) < lamp->radius * FAINTEST &&
           light_map_reaches(&self->lighting->map, index - 1, center);
}

void movers_plan(renderer *self) {
    lighting *own = self->lighting;
    struct frame_block *block = &self->uniforms->block;
    const int mover_count = gather(self), light_count = self->picture->still->light_count + 1;

    // If the tiles run out, the movers that were added first keep their shadows.
    uint32_t chosen[SCENERY_MAX_LIGHTS + 1] = {0};
    for (int mover = 0, left = MOVER_TILES; mover < mover_count; mover++) {
        for (int index = 0; index < light_count && left; index++) {
            if (!reaches(self, index, &own->movers[mover])) continue;
            chosen[index] |= 1U << mover;
            left--;
        }
    }
    own->tile_count = 0;
    for (int index = 0; index < light_count; index++) {
        const int first = own->tile_count;
        for (int mover = 0; chosen[index] >> mover; mover++) {
            if (!(chosen[index] >> mover & 1)) continue;
            shadow_fit(&own->movers[mover], index ? block->light_places[index] : NULL,
                       block->sun_direction, block->mover_matrices[own->tile_count]);
            own->tile_movers[own->tile_count++] = (uint8_t)(mover + 1);
        }
        block->light_colors[index][3] = (float)(first * 16 + own->tile_count - first);
    }
}

// Both halves of a split show one instant, so these tell whether their shadows are the same.
static uint32_t digest(const renderer *self) {
    uint32_t sum = (uint32_t)self->lighting->tile_count;
    for (int i = 0; i < self->picture->item_count; i++) {
        const draw_item *item = &self->picture->items[i];
        if (!self->lighting->mover_of[i]) continue;
        sum = random_bits(sum + (uint32_t)(uintptr_t)item->mesh);
        sum = random_bits(sum + (uint32_t)(uintptr_t)item_shader(item));
    }
    return sum | 1;
}

void movers_draw(renderer *self) {
    lighting *own = self->lighting;
    if (!own->mover_shadows) {
        own->mover_shadows =
            shadow_texture(&self->device, UNIT_MOVER_SHADOWS, MOVER_TILES_ACROSS * MOVER_TILE_SIZE,
                           MOVER_TILES / MOVER_TILES_ACROSS * MOVER_TILE_SIZE, 0);
        own->mover_framebuffer = gpu_new(&self->device, GPU_FRAMEBUFFER);
        shadow_begin(own->mover_framebuffer, own->mover_shadows, -1);
    }
    const uint32_t wanted = digest(self);
    if (!own->tile_count || own->drawn_tiles == wanted) return;
    own->drawn_tiles = wanted;
    shadow_begin(own->mover_framebuffer, 0, -1);
    // Back faces, so that a figure does not shade its own lit side.
    glCullFace(GL_FRONT);
    for (int tile = 0; tile < own->tile_count; tile++) {
        glViewport(tile % MOVER_TILES_ACROSS * MOVER_TILE_SIZE,
                   tile / MOVER_TILES_ACROSS * MOVER_TILE_SIZE, MOVER_TILE_SIZE, MOVER_TILE_SIZE);
        if (tile == 0 || own->tile_movers[tile] != own->tile_movers[tile - 1]) {
            draw_list_begin(self, VARIANT_PASS_SHADOW);
            for (int i = 0; i < self->picture->item_count; i++)
                if (own->mover_of[i] == own->tile_movers[tile])
                    draw_list_add(self, &self->picture->items[i], 0);
        }
        draw_list_draw(self, self->uniforms->block.mover_matrices[tile]);
    }
    glCullFace(GL_BACK);
}
