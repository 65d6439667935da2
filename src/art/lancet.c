#include "art/lancet.h"

#include "base/random.h"
#include "shaders.h"

#define CURVE_STEPS 5    // Stones in each of the two curves.
#define JAMB_STONE 0.42F // About how tall each stone under them is.
#define FRAME_TINT 0xa8a49a

static float radius_of(const lancet *opening) {
    return opening->width * LANCET_RADIUS_PERCENT / 100;
}

/// Radians that each curve turns through, from its spring to the apex.
static float sweep(void) {
    return acosf(1 - 50.0F / LANCET_RADIUS_PERCENT);
}

/// A point `out` beyond the right-hand curve: at step 0 the spring, at CURVE_STEPS the apex.
static void on_curve(const lancet *opening, float step, float out, vec3 point) {
    const float radius = radius_of(opening), angle = sweep() * step / CURVE_STEPS;
    point[0] = opening->width / 2 - radius + (radius + out) * cosf(angle);
    point[1] = opening->height - radius * sinf(sweep()) + (radius + out) * sinf(angle);
    point[2] = 0;
}

void lancet_sheet(shapes *s, const lancet *opening) {
    shapes_place(s, opening->sill, (vec3){0, opening->yaw, 0});
    // Rungs from the sill to the apex.
    for (int step = -1; step <= CURVE_STEPS; step++) {
        vec3 end = {opening->width / 2, 0, 0};
        if (step >= 0) on_curve(opening, (float)step, 0, end);
        int last = 0;
        for (int side = 0; side < 2; side++) {
            end[0] = -end[0];
            last = shapes_vertex(s, end, GLM_ZUP,
                                 (vec2){0.5F + end[0] / opening->width, end[1] / opening->height});
        }
        if (step < 0) continue;
        shapes_triangle(s, last - 3, last - 2, last);
        shapes_triangle(s, last - 3, last, last - 1);
    }
}

/// An upright strip of wall between two points of its lower edge, left one first.
static void add_strip(shapes *s, float x0, float y0, float x1, float y1, float top) {
    if (top > y0) shapes_face(s, (const vec3[]){{x0, y0}, {x1, y1}, {x1, top}, {x0, top}}, 4);
}

void lancet_wall(shapes *s, const lancet *opening, float width, float height, float depth) {
    const float half = opening->width / 2, ground = -opening->sill[1], top = ground + height;
    for (int face = 0; face < 2; face++) {
        shapes_place(s, opening->sill, (vec3){0, opening->yaw + 180 * (float)face, 0});
        glm_translate_z(s->transform, depth / 2);
        add_strip(s, -width / 2, ground, -half, ground, top);
        add_strip(s, half, ground, width / 2, ground, top);
        add_strip(s, -half, ground, half, ground, 0);
        for (int step = 0; step < CURVE_STEPS; step++) {
            vec3 low, high;
            on_curve(opening, (float)step, 0, low);
            on_curve(opening, (float)step + 1, 0, high);
            add_strip(s, high[0], high[1], low[0], low[1], top);
            add_strip(s, -low[0], low[1], -high[0], high[1], top);
        }
    }
}

/// A stone in the opening's own axes, rolled by `roll` radians in the plane of the wall.
static void add_stone(dungeon *kit, const lancet *opening, vec3 centre, float roll,
                      const vec3 size) {
    draw_item item = draw_item_at(kit->shapes[DUNGEON_SHAPE_STONE], &kit->detail, opening->sill,
                                  glm_rad(opening->yaw));
    glm_translate(item.transform, centre);
    glm_rotate_z(item.transform, roll, item.transform);
    glm_scale(item.transform,
              (vec3){size[0] / STONE_LENGTH, size[1] / STONE_HEIGHT, size[2] / STONE_LENGTH});
    color_from_hex(FRAME_TINT, random_between(kit->seed++, 0.72F, 1.1F), item.tint);
    scenery_add(kit->static_scene, item);
}

void lancet_frame(dungeon *kit, const lancet *opening, float band, float depth) {
    const float out = band / 2 - 0.03F; // The stones overlap the edge of whatever fills it.
    const float step_angle = sweep() / CURVE_STEPS;
    vec3 spring;
    on_curve(opening, 0, out, spring);
    const int jambs = (int)(spring[1] / JAMB_STONE) + 1;
    const float rise = spring[1] / (float)jambs;
    for (int half = 0; half < 2; half++) {
        const float side = half ? 1 : -1;
        for (int i = 0; i < jambs; i++)
            add_stone(kit, opening, (vec3){side * spring[0], rise * ((float)i + 0.5F), 0}, 0,
                      (vec3){band, rise * 1.04F, depth + 0.03F * (float)(i % 2)});
        for (int i = 0; i < CURVE_STEPS; i++) {
            vec3 centre;
            on_curve(opening, (float)i + 0.5F, out, centre);
            centre[0] *= side;
            add_stone(kit, opening, centre, side * step_angle * ((float)i + 0.5F),
                      (vec3){band, (radius_of(opening) + band) * step_angle,
                             depth + 0.03F * (float)(i % 2)});
        }
    }
    // The keystone and the sill.
    add_stone(kit, opening, (vec3){0, opening->height + band * 0.55F, 0}, 0,
              (vec3){band, band * 1.4F, depth + 0.1F});
    add_stone(kit, opening, (vec3){0, -0.05F, 0}, 0,
              (vec3){opening->width + 2 * band, 0.16F, depth + 0.14F});
}

void lancet_add_windows(dungeon *kit, arena *memory, const lancet *openings, int count) {
    texture *leading = ARENA_NEW(memory, texture, 1);
    *leading = (texture){128, 256, 1, .painter = glsl_paint_moonlit_window};
    material *panes = ARENA_NEW(memory, material, 1);
    *panes = (material){&shader_opaque, leading, .unlit = true};
    shapes s = shapes_begin(memory);
    s.brush = (brush){.color = 0xffffff};
    for (int i = 0; i < count; i++) {
        lancet_sheet(&s, &openings[i]);
        lancet_frame(kit, &openings[i], 0.2F, 0.24F);
    }
    draw_item item = draw_item_at(shapes_finish(&s, "windows"), panes, GLM_VEC3_ZERO, 0);
    item.no_shadow = true;
    scenery_add(kit->static_scene, item);
}
