#include "render/light/light_map.h"

#include <stdlib.h>

#include "effects/occluder.h"

#define MOST_CELLS 256
#define SMALLEST_CELL 0.25F
#define MARGIN 6.0F        // Metres of map around the shadow casters.
#define BOUNCE 0.018F      // Of a lamp's colour, right under it.
#define SHADE_REACH 0.9F   // Metres from a wall.
#define BLOCKER_INSET 0.1F // A wall's box may be this much larger than its stones.
#define MOST_BLOCKERS 48

typedef struct cell {
    float strengths[LIGHT_MAP_LAMPS];
    vec3 bounce;
    vec3 direct, to_lamp; // Sums over the lamps: their light, and their offsets times `weight`.
    float weight;
    float shade;
    uint8_t seen_by; // The last lamp with a clear line to its centre.
} cell;

// The cells around a box, a border of one aside.
typedef struct span {
    int low[2], high[2];
} span;

static span span_of(const light_map *map, const float *min, const float *max, float reach) {
    span cells;
    for (int i = 0; i < 2; i++) {
        const float last = (float)((i ? map->height : map->width) - 2);
        cells.low[i] = (int)glm_clamp((min[2 * i] - reach - map->corner[i]) / map->cell, 1, last);
        cells.high[i] = (int)glm_clamp((max[2 * i] + reach - map->corner[i]) / map->cell, 1, last);
    }
    return cells;
}

static float middle(const light_map *map, int axis, int index) {
    return map->corner[axis] + ((float)index + 0.5F) * map->cell;
}

static float flat_distance(const tusi_box *box, float x, float z) {
    const float across = glm_max(glm_max(box->min[0] - x, x - box->max[0]), 0);
    const float along = glm_max(glm_max(box->min[2] - z, z - box->max[2]), 0);
    return sqrtf(across * across + along * along);
}

static void shade_around(const light_map *map, cell *cells, const tusi_box *box) {
    if (box->min[1] > 0.5F) return;
    const float reach = glm_min(SHADE_REACH, 0.3F + box->max[1] * 0.4F);
    const span near = span_of(map, box->min, box->max, reach);
    for (int z = near.low[1]; z <= near.high[1]; z++) {
        for (int x = near.low[0]; x <= near.high[0]; x++) {
            const float away = flat_distance(box, middle(map, 0, x), middle(map, 1, z));
            if (away == 0 && box->max[1] > 2) continue; // This floor shows through a hole.
            const float close = glm_max(1 - away / reach, 0);
            float *shade = &cells[z * map->width + x].shade;
            *shade = glm_max(*shade, 0.62F * close * close);
        }
    }
}

// Only a long wall that runs from the floor to above the lamp is sure to hide all that is behind.
static int find_blockers(const scenery *static_scene, const light *lamp,
                         const tusi_box **blockers) {
    int count = 0;
    for (int i = 0; i < static_scene->wall_count && count < MOST_BLOCKERS; i++) {
        const tusi_box *wall = &static_scene->walls[i];
        const float away = flat_distance(wall, lamp->position[0], lamp->position[2]);
        const float length = glm_max(wall->max[0] - wall->min[0], wall->max[2] - wall->min[2]);
        if (away > 0 && away < lamp->radius && length > 1.5F && wall->min[1] < 0.1F &&
            wall->max[1] > lamp->position[1] + 2 * BLOCKER_INSET)
            blockers[count++] = wall;
    }
    return count;
}

static void list_lamp(cell *place, uint32_t *lamps, uint32_t number, float strength) {
    int rank = LIGHT_MAP_LAMPS;
    for (; rank > 0 && place->strengths[rank - 1] < strength; rank--)
        if (rank < LIGHT_MAP_LAMPS) place->strengths[rank] = place->strengths[rank - 1];
    if (rank == LIGHT_MAP_LAMPS) return;
    place->strengths[rank] = strength;
    const uint32_t stronger = (1U << (8 * rank)) - 1;
    *lamps = (*lamps & stronger) | number << (8 * rank) | (*lamps & ~stronger) << 8;
}

static void merge_lamp(cell *place, const light *lamp, const vec3 point, float share) {
    const float *at = lamp->position;
    const float level = glm_vec3_distance2((float *)point, (float *)at);
    const float window = 1 - glm_pow2((level + glm_pow2(at[1] / 2)) / glm_pow2(lamp->radius));
    const float falloff = share * glm_pow2(glm_max(window, 0)) / (LIGHT_MAP_SOFTENING + level);
    const float weight = falloff * glm_vec3_hadd((float *)lamp->color);
    glm_vec3_muladds((float *)lamp->color, falloff, place->direct);
    glm_vec3_muladds((vec3){at[0] - point[0], at[1], at[2] - point[2]}, weight, place->to_lamp);
    place->weight += weight;
}

static uint8_t to_byte(float share) {
    return (uint8_t)(255 * glm_clamp_zo(share));
}

static void add_lamp(light_map *map, cell *cells, const scenery *static_scene, int index) {
    const light *lamp = &static_scene->lights[index];
    const uint8_t number = (uint8_t)(index + 1);
    const tusi_box *blockers[MOST_BLOCKERS];
    const int blocker_count = find_blockers(static_scene, lamp, blockers);
    const span near = span_of(map, lamp->position, lamp->position, lamp->radius);
    // The first pass finds the cells in sight. The second lists the lamp there and one cell beyond.
    for (int pass = 0; pass < 2; pass++) {
        for (int z = near.low[1]; z <= near.high[1]; z++) {
            for (int x = near.low[0]; x <= near.high[0]; x++) {
                const int at = z * map->width + x;
                vec3 point = {middle(map, 0, x), lamp->position[1], middle(map, 1, z)};
                const float square = glm_vec3_distance2(point, (float *)lamp->position);
                const float left = 1 - square / (lamp->radius * lamp->radius);
                if (left <= 0) continue;
                if (pass == 0) {
                    bool clear = true;
                    for (int i = 0; clear && i < blocker_count; i++)
                        clear = tusi_occluder_hit(blockers[i], -BLOCKER_INSET, lamp->position,
                                                  point) < 0;
                    if (clear) cells[at].seen_by = number;
                    continue;
                }
                int seen = 0;
                for (int i = 0; i < 9; i++)
                    seen += cells[at + (i / 3 - 1) * map->width + i % 3 - 1].seen_by == number;
                if (!seen) continue;
                merge_lamp(&cells[at], lamp, point, (float)seen / 9);
                const float power = lamp->color[0] + lamp->color[1] + lamp->color[2];
                list_lamp(&cells[at], &map->lamps[at], number, power * left / (4 + square));
                glm_vec3_muladds((float *)lamp->color,
                                 BOUNCE * (float)seen / 9 * left * left / (1 + 0.1F * square),
                                 cells[at].bounce);
            }
        }
    }
}

// The shadow that an edge draws in the bounced light would look like a second lamp's.
static void soften(const light_map *map, cell *cells) {
    const int count = map->width * map->height;
    for (int pass = 0; pass < 4; pass++) {
        const int step = (pass & 1 ? map->width : 1) * (pass & 2 ? -1 : 1);
        for (int i = map->width; i < count - map->width; i++) {
            cell *place = &cells[pass & 2 ? count - 1 - i : i];
            glm_vec3_lerp(place->bounce, place[-step].bounce, 0.5F, place->bounce);
        }
    }
}

bool light_map_bake(light_map *map, const scenery *static_scene) {
    light_map_free(map);
    tusi_box area = static_scene->bounds;
    for (int i = 0; i < static_scene->light_count; i++) {
        const float *at = static_scene->lights[i].position;
        box_include(&area, &(tusi_box){{at[0], 0, at[2]}, {at[0], 0, at[2]}});
    }
    const float across = area.max[0] - area.min[0] + 2 * MARGIN;
    const float along = area.max[2] - area.min[2] + 2 * MARGIN;
    map->cell = glm_max(SMALLEST_CELL, glm_max(across, along) / MOST_CELLS);
    map->width = (int)(across / map->cell) + 3;
    map->height = (int)(along / map->cell) + 3;
    for (int i = 0; i < 2; i++) map->corner[i] = area.min[2 * i] - MARGIN - map->cell;

    const size_t count = (size_t)map->width * map->height;
    map->lamps = calloc(count, sizeof *map->lamps);
    map->ground = calloc(count * GROUND_LAYERS, sizeof *map->ground);
    cell *cells = map->lamps && map->ground ? calloc(count, sizeof *cells) : NULL;
    if (!cells) return false;
    for (int i = 0; i < static_scene->wall_count; i++)
        shade_around(map, cells, &static_scene->walls[i]);
    for (int i = 0; i < static_scene->prop_count; i++)
        shade_around(map, cells, &static_scene->props[i]);
    for (int i = 0; i < static_scene->light_count; i++) add_lamp(map, cells, static_scene, i);
    soften(map, cells);
    for (size_t i = 0; i < count; i++) {
        const cell *place = &cells[i];
        for (int k = 0; k < 3; k++) {
            const float offset = place->weight > 0 ? place->to_lamp[k] / place->weight : 0;
            map->ground[GROUND_BOUNCE * count + i][k] = to_byte(sqrtf(place->bounce[k]));
            map->ground[GROUND_LAMP_COLOR * count + i][k] =
                to_byte(sqrtf(place->direct[k] / LIGHT_MAP_BRIGHTEST));
            map->ground[GROUND_LAMP_PLACE * count + i][k] =
                to_byte(offset / LIGHT_MAP_REACH / 2 + 0.5F);
        }
        map->ground[GROUND_BOUNCE * count + i][3] = to_byte(place->shade);
    }
    free(cells);
    return true;
}

bool light_map_reaches(const light_map *map, int lamp, const vec3 place) {
    const span at = span_of(map, place, place, 0);
    for (uint32_t lamps = map->lamps[at.low[1] * map->width + at.low[0]]; lamps; lamps >>= 8)
        if ((int)(lamps & 255) == lamp + 1) return true;
    return false;
}

void light_map_free(light_map *map) {
    free(map->lamps);
    free(map->ground);
    *map = (light_map){0};
}
