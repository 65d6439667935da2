// The same room twice: as one flat pane, and as five real walls with a card of furniture.
#include "scenes/interior/city.h"

#define WIDTH 4.6F
#define HEIGHT 3.3F
#define YAW 0.7F
#define SEED 4

const vec3 booths_middle = {34, HEIGHT / 2 + 0.3F, 42};

/// Adds the beams along the edges of the unit cube: only those of its front, or all the others.
static mesh *make_beams(shapes *s, bool front) {
    s->brush.color = front ? 0xd8ccb8 : 0xd09040;
    for (int edge = 0; edge < 12; edge++) {
        const int axis = edge / 4;
        vec3 at = {0};
        vec3 size = {0.04F, 0.04F, 0.04F};
        size[axis] = 1.08F;
        at[(axis + 1) % 3] = edge & 1 ? 0.521F : -0.521F;
        at[(axis + 2) % 3] = edge & 2 ? 0.521F : -0.521F;
        if ((at[2] > 0) != front) continue;
        if (front) {
            at[2] = 0.5F;
            size[2] = 0.01F;
        } else if (axis == 2) {
            at[2] = -0.025F;
            size[2] = 1.04F;
        }
        shapes_place(s, at, NULL);
        shapes_box(s, size, 0);
    }
    return shapes_finish(s, "beams");
}

void booths_create(booths *pair, const city *town, arena *memory) {
    pair->style = town->styles[FACADE_BRICK];
    pair->style.lone = true;
    tusi_interior *look = &pair->style.interior;
    look->lit = look->windows = 1;
    look->variation = look->blinds = look->curtains = look->reflection = look->facade = 0;
    look->ground_type = -1;
    look->type_count = 1;
    look->turned = look->mirrored = 0;

    shapes s = shapes_begin(memory);
    shapes_place(&s, (vec3){0, 0, 0.5F}, NULL);
    shapes_quad(&s, 1, 1);
    pair->pane = shapes_finish(&s, "pane");
    pair->surround = make_beams(&s, true);
    pair->beams = make_beams(&s, false);

    // The furniture comes last, because it blends over the walls.
    static const vec3 turns[] = {{0, 0, 0}, {0, 90, 0}, {0, -90, 0}, {90, 0, 0}, {-90, 0, 0}, {0}};
    const tusi_facade wall = {.across = 1, .seed = SEED, .aspect = 1};
    const float furniture = 0.5F - tusi_interior_room(look, &wall, 0, 0).furniture;
    for (int i = 0; i < 6; i++) {
        s.brush.layer = i == 5;
        shapes_place(&s, GLM_VEC3_ZERO, turns[i]);
        glm_translate_z(s.transform, i == 5 ? furniture : -0.5F);
        shapes_quad(&s, 1, 1);
    }
    pair->room = shapes_finish(&s, "room");
}

tusi_box booth_draw(booths *pair, city *town, render_frame *frame, bool modelled, float along) {
    const float depth = WIDTH * (modelled ? pair->style.interior.depth : 1);
    const vec3 base = {booths_middle[0], booths_middle[1] - HEIGHT / 2, booths_middle[2]};
    draw_item item = facade_item(&pair->style, base, (vec3){WIDTH, HEIGHT, depth}, YAW, SEED);
    glm_translate(item.transform, (vec3){along, 0, -0.5F});
    item.mesh = modelled ? pair->room : pair->pane;
    item.shader = modelled ? &shader_modelled_room : NULL;
    item.no_shadow = true;
    frame_add(frame, item);

    item.material = &town->plain;
    item.shader = NULL;
    item.data = NULL;

    item.mesh = pair->beams;
    if (modelled) frame_add(frame, item);
    item.mesh = pair->surround;
    frame_add(frame, item);
    draw_item_bound(&item);
    return item.bounds;
}
