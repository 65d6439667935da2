// Balconies on the stucco houses. Their number is fixed, and each moves to the room that is nearest
// to its own place on the wall, so that they fit the windows at any size of room.
#include "scenes/interior/city.h"

// The mesh is made for a room of this size, in metres, and stands on that room's floor.
#define ROOM_WIDTH 4.5F
#define ROOM_HEIGHT 3.3F
#define HALF_WIDTH 1.9F
#define DEPTH 1.0F
#define BARS_IN_FRONT 16
#define BARS_AT_SIDE 4

enum { STONE, IRON, CLAY };
static const brush palette[] = {{0xe0d2b8, 230}, {0x22262c, 150}, {0xa85838, 230}};

static const piece parts[] = {
    {PIECE_BOX, STONE, 0, {0, 130, 530}, {4000, 140, 1060}},
    {PIECE_BOX, STONE, 0, {0, 0, 440}, {3800, 120, 880}},
    {PIECE_BOX | PIECE_MIRRORED, STONE, 0, {1850, -130, 130}, {180, 520, 520}, {45, 0, 0}},
    {PIECE_BOX, STONE, 0, {0, -130, 130}, {180, 520, 520}, {45, 0, 0}},
    {PIECE_BOX, IRON, 0, {0, 1120, 1000}, {3870, 60, 70}},
    {PIECE_BOX | PIECE_MIRRORED, IRON, 0, {1900, 1120, 500}, {70, 60, 1000}},
    {PIECE_BOX, CLAY, 0, {1000, 980, 1130}, {1200, 220, 220}},
};

void balconies_create(city *town, arena *memory) {
    shapes s = shapes_begin(memory);
    shapes_pieces(&s, parts, COUNT_OF(parts), palette);
    s.brush = palette[IRON];
    for (int i = -BARS_AT_SIDE + 1; i < BARS_IN_FRONT + BARS_AT_SIDE; i++) {
        static const vec2 bar[] = {{0.026F, 0.2F}, {0.026F, 1.1F}};
        const int in_front = glm_imin(glm_imax(i, 0), BARS_IN_FRONT);
        const float back = fabsf((float)(i - in_front)) / BARS_AT_SIDE;
        const float across = 2.0F * (float)in_front / BARS_IN_FRONT - 1;
        shapes_place(&s, (vec3){HALF_WIDTH * across, 0, DEPTH * (1 - back)}, NULL);
        shapes_lathe(&s, bar, COUNT_OF(bar), 3, 360, LATHE_BANDED);
    }
    shapes_place(&s, GLM_VEC3_ZERO, NULL);
    for (uint32_t i = 0; i < 4; i++) {
        const vec3 middle = {0.55F + 0.3F * (float)i, 1.15F, 1.15F};
        foliage_add(&s, middle, 0.2F, 8, 0x4c8038, i);
        foliage_add(&s, middle, 0.24F, 3, 0xf04858, i + 4);
    }
    town->balcony = shapes_finish(&s, "balcony");
}

/// The room that holds the middle of room `index` of `planned`, when there are `rooms` in their
/// place.
static float nearest_room(int index, int planned, float rooms) {
    return floorf(((float)index + 0.5F) / (float)planned * rooms);
}

/// One on every other room above the shops, like the dark squares of a chessboard.
static void draw_wall(city *town, render_frame *frame, int building, int side) {
    const draw_item *house = &town->static_scene->items[building];
    const facade *style = house->data;
    const float *size = town->sizes[building];
    const float length = size[side & 1 ? 2 : 0];
    const int planned[] = {(int)roundf(length / ROOM_WIDTH), (int)roundf(size[1] / ROOM_HEIGHT)};
    const float across = glm_max(roundf(length / style->room[0]), 1);
    const float storeys = glm_max(roundf(size[1] / style->room[1]), 1);
    const vec3 middle = {house->transform[3][0], 0, house->transform[3][2]};
    const draw_item wall =
        draw_item_at(town->balcony, &town->plain, middle, GLM_PI_2f * (float)side);
    for (int row = 1; row < planned[1]; row++) {
        for (int column = row & 1; column < planned[0]; column += 2) {
            const float storey = glm_max(nearest_room(row, planned[1], storeys), 1);
            const float along = (nearest_room(column, planned[0], across) + 0.5F) / across - 0.5F;
            const float tall = size[1] / storeys / ROOM_HEIGHT;
            draw_item item = wall;
            glm_translate(item.transform, (vec3){length * along, size[1] * storey / storeys,
                                                 size[side & 1 ? 0 : 2] / 2});
            glm_scale(item.transform,
                      (vec3){length / across / ROOM_WIDTH, tall, glm_min(tall, 1.5F)});
            if (storeys < 2) glm_scale_uni(item.transform, 1e-4F); // It has no floor to stand on.
            item.no_shadow = true;
            frame_add(frame, item);
            // Culled with the house, so that a frame's triangles do not depend on the rooms.
            tusi_box *bounds = &frame->items[frame->item_count - 1].bounds;
            for (int i = 0; i < 3; i++) {
                bounds->min[i] = house->bounds.min[i] - 2 * DEPTH;
                bounds->max[i] = house->bounds.max[i] + 2 * DEPTH;
            }
        }
    }
}

void balconies_draw(city *town, render_frame *frame) {
    const facade *stucco = &town->styles[FACADE_STUCCO];
    // They fit the painted facade only: somebody's own has no shops, and its windows may be
    // anywhere.
    if (stucco->interior.facade == 0 || stucco->interior.ground_type < 0) return;
    for (int i = 0; i < town->block_count; i++) {
        const draw_item *house = &town->static_scene->items[i];
        for (int side = 0; house->data == stucco && side < 4; side++) {
            const float *corner = side & 2 ? house->bounds.min : house->bounds.max;
            if (side & 1 ? city_on_street(corner[0], 0) : city_on_street(0, corner[2]))
                draw_wall(town, frame, i, side);
        }
    }
}
