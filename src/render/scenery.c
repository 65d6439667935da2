#include "render/scenery.h"

scenery *scenery_create(arena *memory, int capacity) {
    scenery *still = ARENA_NEW(memory, scenery, 1);
    still->items = ARENA_NEW(memory, draw_item, capacity);
    still->runs = ARENA_NEW(memory, tusi_box, capacity / SCENERY_RUN + 1);
    still->walls = ARENA_NEW(memory, tusi_box, capacity);
    still->props = ARENA_NEW(memory, tusi_box, capacity);
    still->capacity = capacity;
    return still;
}

static bool is_full(scenery *still, int count, int capacity) {
    still->overflowed |= count >= capacity;
    return count >= capacity;
}

void scenery_add(scenery *still, draw_item item) {
    if (is_full(still, still->item_count, still->capacity)) return;
    draw_item_bound(&item);
    tusi_box *run = &still->runs[still->item_count / SCENERY_RUN];
    if (still->item_count % SCENERY_RUN == 0) *run = item.bounds;
    box_include(run, &item.bounds);
    still->items[still->item_count++] = item;
    if (item.no_shadow) return;
    if (still->caster_count++ == 0) still->bounds = item.bounds;
    box_include(&still->bounds, &item.bounds);
}

int scenery_add_wall(scenery *still, tusi_box box) {
    if (is_full(still, still->wall_count, still->capacity)) return -1;
    still->walls[still->wall_count] = box;
    return still->wall_count++;
}

void scenery_add_prop(scenery *still, tusi_box box) {
    if (is_full(still, still->prop_count, still->capacity)) return;
    still->props[still->prop_count++] = box;
}

void scenery_add_light(scenery *still, light lamp) {
    if (is_full(still, still->light_count, SCENERY_MAX_LIGHTS)) return;
    still->lights[still->light_count++] = lamp;
}

float light_gain(const light *lamp, float time) {
    // Waves with no common period, and a phase from the place, so that no two torches keep time.
    float phase = lamp->position[0] * 2.3F + lamp->position[2] * 3.7F;
    return 1 + lamp->flicker *
                   (0.5F * sinf(time * 7.3F + phase) + 0.3F * sinf(time * 12.7F + phase * 1.7F) +
                    0.2F * sinf(time * 23.1F + phase * 2.9F));
}
