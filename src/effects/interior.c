#include "interior.h"

#include <math.h>
#include <stdint.h>
#include <string.h>

tusi_interior tusi_interior_defaults(void) {
    return (tusi_interior){
        .depth = 1,
        .variation = 0.25F,
        .lit = 0.6F,
        .tint = 0.5F,
        .mirrored = 0.5F,
        .blinds = 0.25F,
        .curtains = 0.35F,
        .reflection = 0.06F,
        .facade = 1,
        .tiles = 1,
        .type_count = 1,
        .ground_type = -1,
        .windows = 1,
        .window = {0.15F, 0.2F, 0.85F, 0.85F},
        .lamp = {1.5F, 1.15F, 0.75F},
        .daylight = {0.05F, 0.06F, 0.1F},
    };
}

tusi_facade tusi_facade_defaults(void) {
    return (tusi_facade){.across = 1, .aspect = 1};
}

// NaN gives `low`.
static float within(float value, float low, float high) {
    return value > low ? (value < high ? value : high) : low;
}

void tusi_interior_uniforms(const tusi_interior *settings,
                            float values[TUSI_INTERIOR_UNIFORMS][4]) {
    const tusi_interior *s = settings;
    const float tiles = within((float)s->tiles, 1, 16);
    const float last = tiles * tiles - 1;
    const float first = within((float)s->first_type, 0, last);
    const float packed[TUSI_INTERIOR_UNIFORMS][4] = {
        {within(s->depth, 0.01F, 100), within(s->variation, 0, 0.9F), s->lit,
         within(s->tint, 0, 1)},
        {s->mirrored, s->turned, s->blinds, s->curtains},
        {s->furnished, within(s->reflection, 0, 1), within(s->facade, 0, 1),
         within((float)s->windows, 1, 64)},
        {tiles, first, within((float)s->type_count, 1, last + 1 - first),
         within((float)s->ground_type, -1, last)},
        {s->window[0], s->window[1], s->window[2], s->window[3]},
        {s->lamp[0], s->lamp[1], s->lamp[2], within(s->recess, 0, 1)},
        {s->daylight[0], s->daylight[1], s->daylight[2]},
        {s->sunlight[0], s->sunlight[1], s->sunlight[2]},
    };
    memcpy(values, packed, sizeof packed);
}

// The rest follows interior.glsl step for step. It is integer work, so the two agree exactly.

static uint32_t stir(uint32_t bits) {
    bits = (bits ^ (bits >> 16)) * 0x85ebca6bU;
    bits = (bits ^ (bits >> 13)) * 0xc2b2ae35U;
    return bits ^ (bits >> 16);
}

static void roll(uint32_t bits, float dice[4]) {
    bits = stir(bits);
    for (int i = 0; i < 4; i++) dice[i] = (float)((bits >> (8 * i)) & 255) / 256;
}

tusi_room tusi_interior_room(const tusi_interior *settings, const tusi_facade *wall, int column,
                             int storey) {
    float values[TUSI_INTERIOR_UNIFORMS][4];
    tusi_interior_uniforms(settings, values);
    // The settings as the shader gets them, within their ranges.
    const float depth = values[0][0], variation = values[0][1], tint = values[0][3];
    const float first_type = values[3][1], type_count = values[3][2], ground_type = values[3][3];

    // The room's place on the building's plan is the same from every wall that shows it.
    uint32_t x = 2 * (uint32_t)column + 1 - (uint32_t)wall->across;
    uint32_t z = (uint32_t)wall->deep - 1;
    for (int turn = 0; turn < (wall->side & 3); turn++) {
        const uint32_t old_x = x;
        x = z;
        z = 0 - old_x;
    }
    const uint32_t key = stir(stir(stir((uint32_t)wall->seed + 0x9e3779b9U) + x) + z * 0x10001U) +
                         (uint32_t)storey * 8;
    enum { DEPTH_DIE, MIRROR_DIE, LIGHT_DIE, TYPE_DIE };
    float plan[4];
    float hue[4];
    float extra[4];
    roll(key, plan);
    roll(key + 1, hue);
    roll(key + 2, extra);

    const bool shop = storey == 0 && ground_type >= 0;
    tusi_room room = {
        .shared =
            wall->deep == 1 || (wall->deep > 1 && (column == 0 || column == wall->across - 1)),
        .mirrored = plan[MIRROR_DIE] < settings->mirrored,
        .lit = plan[LIGHT_DIE] < settings->lit * (shop ? 2.0F : 1.0F),
        .type = (int)(shop ? ground_type : first_type + floorf(plan[TYPE_DIE] * type_count)),
    };
    room.depth =
        room.shared ? 1 : depth * wall->aspect * (1 + variation * (2 * plan[DEPTH_DIE] - 1));
    room.furniture = room.shared ? 0.5F : 0.25F + 0.3F * extra[2];
    const float red = hue[0] * hue[0];
    const float loss[3] = {red, 0.4F * (red + hue[2]) + 0.2F * hue[1], hue[2]};
    for (int i = 0; i < 3; i++) room.tint[i] = 1 - 0.8F * tint * loss[i];
    return room;
}
