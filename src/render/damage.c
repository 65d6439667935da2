#include "render/damage.h"

#include <string.h>

#include "render/draw_list.h"
#include "render/lighting.h"
#include "render/sprites.h"

#define SHADOW_BLUR 0.06F // Metres by which a caster seems larger, from filtering and bias.
#define LONGEST_SHADOW 1000.0F
#define SPRITE_GAP 1.0F // Metres. Sprites that are closer are measured together.

static int area_of(pixel_rect rect) {
    return rect.width * rect.height;
}

static pixel_rect joined(pixel_rect one, pixel_rect other) {
    const int x = glm_imin(one.x, other.x), y = glm_imin(one.y, other.y);
    return (pixel_rect){x, y, glm_imax(one.x + one.width, other.x + other.width) - x,
                        glm_imax(one.y + one.height, other.y + other.height) - y};
}

void damage_add(damage *self, pixel_rect area) {
    if (area.width <= 0 || area.height <= 0) return;
    pixel_rect rects[DAMAGE_MAX_RECTS + 1];
    memcpy(rects, self->rects, sizeof self->rects);
    rects[self->count++] = area;
    // Joins the pair that wastes the fewest pixels, while that is free or there are too many.
    for (;;) {
        int least = INT32_MAX, first = 0, second = 0;
        for (int i = 0; i < self->count; i++) {
            for (int k = i + 1; k < self->count; k++) {
                const int waste =
                    area_of(joined(rects[i], rects[k])) - area_of(rects[i]) - area_of(rects[k]);
                if (waste >= least) continue;
                least = waste;
                first = i;
                second = k;
            }
        }
        if (least > 0 && self->count <= DAMAGE_MAX_RECTS) break;
        rects[first] = joined(rects[first], rects[second]);
        rects[second] = rects[--self->count];
    }
    memcpy(self->rects, rects, sizeof self->rects);
}

// Narrows `span` to the steps at which start + step * pace is not negative.
static void keep_while(vec2 span, float start, float pace) {
    if (pace > 0) span[0] = glm_max(span[0], -start / pace);
    if (pace < 0) span[1] = glm_min(span[1], -start / pace);
    if (pace == 0 && start < 0) span[1] = -1;
}

// The caster's box sweeps out its shadow as each of its sides moves steadily away from the light.
bool shadow_on_box(const tusi_box *caster, const vec4 source, const tusi_box *receiver,
                   tusi_box *part) {
    tusi_box pace;
    vec2 span = {0, LONGEST_SHADOW};
    for (int i = 0; i < 3; i++) {
        pace.min[i] = caster->min[i] * source[3] - source[i];
        pace.max[i] = caster->max[i] * source[3] - source[i];
        keep_while(span, receiver->max[i] - caster->min[i], -pace.min[i]);
        keep_while(span, caster->max[i] - receiver->min[i], pace.max[i]);
    }
    for (int i = 0; i < 3; i++) {
        part->min[i] =
            glm_max(receiver->min[i], caster->min[i] + pace.min[i] * span[pace.min[i] < 0]);
        part->max[i] =
            glm_min(receiver->max[i], caster->max[i] + pace.max[i] * span[pace.max[i] > 0]);
    }
    return span[0] <= span[1];
}

static tusi_box grown(tusi_box box, float margin) {
    glm_vec3_subs(box.min, margin, box.min);
    glm_vec3_adds(box.max, margin, box.max);
    return box;
}

// The part of `receiver` that any limb of the item shades.
static bool shaded_part(const draw_item *item, const vec4 source, const tusi_box *receiver,
                        tusi_box *all) {
    tusi_box caster = grown(item->bounds, SHADOW_BLUR);
    if (!shadow_on_box(&caster, source, receiver, all)) return false;
    if (!item->limbs) return true;
    bool any = false;
    for (int i = 0; i < item->limb_count; i++) {
        tusi_box part;
        caster = grown(item->limbs[i], SHADOW_BLUR);
        if (!shadow_on_box(&caster, source, receiver, &part)) continue;
        if (any) box_include(&part, all);
        *all = part;
        any = true;
    }
    return any;
}

static void add_shadows(const renderer *self, const draw_item *item, damage *moved) {
    const scenery *still = self->picture->still;
    const struct frame_block *block = &self->uniforms->block;
    for (int lamp = 0; lamp <= still->light_count; lamp++) {
        vec4 source;
        glm_vec4((float *)(lamp ? block->light_places[lamp] : block->sun_direction), lamp > 0,
                 source);
        for (int i = 0; i < still->item_count; i++) {
            tusi_box part;
            if (shaded_part(item, source, &still->items[i].bounds, &part))
                damage_add(moved, renderer_rect(self, &part, 1));
        }
    }
}

static void add_sprites(const renderer *self, damage *moved) {
    const frame *picture = self->picture;
    tusi_box group = {0};
    for (int i = 0; i < picture->sprite_count; i++) {
        const sprite *quad = &picture->sprites[i];
        const float *at = quad->position;
        tusi_box box = sprite_bounds(quad, self->eye);
        if (i && box_distance(&group, at) < SPRITE_GAP) {
            box_include(&box, &group);
        } else if (i) {
            damage_add(moved, renderer_rect(self, &group, 1));
        }
        group = box;
    }
    if (picture->sprite_count) damage_add(moved, renderer_rect(self, &group, 1));
}

static damage what_moves(renderer *self) {
    const frame *picture = self->picture;
    damage moved = {0};
    const tusi_box *done = NULL;
    for (int i = 0; i < picture->item_count; i++) {
        const draw_item *item = &picture->items[i];
        const shader *hooks = item_shader(item);
        damage_add(&moved,
                   hooks->reads ? hooks->reads(self, item) : renderer_rect(self, &item->bounds, 1));
        // The parts of one figure share their limbs.
        if (!self->lighting->tiles_of[i] || (item->limbs && item->limbs == done)) continue;
        add_shadows(self, item, &moved);
        done = item->limbs;
    }
    add_sprites(self, &moved);
    return moved;
}

const damage *damage_find(renderer *self) {
    damage_history *past = self->history;
    // The frame inspector lists, and may stop in, a whole frame.
    if (!self->picture->steady || self->observer) {
        past->halves[0].drawn.width = past->halves[1].drawn.width = 0;
        return NULL;
    }
    struct damage_setting now;
    memset(&now, 0, sizeof now);
    memcpy(now.view_projection, self->eye->view_projection, sizeof(mat4));
    now.air = self->picture->air;
    now.viewport = self->viewport;
    now.width = self->hdr.width;
    now.height = self->hdr.height;
    now.samples = self->hdr.samples;
    now.plain_shading = self->plain_shading;
    now.layers = self->eye->layers;

    const bool right = self->viewport.x > 0;
    struct damage_half *half = &past->halves[right];
    // Equal values with unequal bits only cost a whole frame.
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison,cert-exp42-c,cert-flp37-c)
    const bool same = memcmp(&now, &half->drawn, sizeof now) == 0;
    memcpy(&half->drawn, &now, sizeof now);
    if (!same && !right) past->halves[1].drawn.width = 0; // The left may have grown over it.

    past->changed = half->moved;
    half->moved = what_moves(self);
    for (int i = 0; i < half->moved.count; i++) damage_add(&past->changed, half->moved.rects[i]);
    return same ? &past->changed : NULL;
}
