// The inventory: the world's own meshes, seen by a second camera whose unit is a CSS pixel.
#include "scenes/game/draw.h"
#include "shaders.h"

#define WIDEST_SLOT 56.0F
#define MARGIN 8.0F

static const loot_kind slots[] = {LOOT_BLUE_POTION, LOOT_KEY,    LOOT_GEM,  LOOT_COINS,
                                  LOOT_SWORD,       LOOT_SHIELD, LOOT_CROWN};

/// What is yet to be found has its shape but not its colours.
static const shader shader_ghost = {.name = "ghost", .source = glsl_ghost};

static void add_panel(render_frame *frame, const vec3 centre, float half, uint32_t color,
                      float cover) {
    sprite panel = {.size = {half, half},
                    .cover = cover,
                    .seed = glm_min(half, 6),
                    .shape = SPRITE_SOLID,
                    .layer = LAYER_UI};
    glm_vec3_copy((float *)centre, panel.position);
    color_from_hex(color, cover, panel.color);
    frame_add_sprite(frame, panel);
}

/// 1 when something of this kind has just been picked up, falling to 0.
static float freshness(const game *play, loot_kind kind) {
    float fresh = 0;
    for (int i = 0; i < CASTLE_LOOT; i++) {
        if (castle_loots[i].kind != kind || play->taken[i] == 0) continue;
        fresh = glm_max(fresh, 1 - (play->clock - play->taken[i]) * 1.5F);
    }
    return fresh;
}

void game_draw_inventory(const loot_kit *loot, const game *play, const scene_view *view,
                         render_frame *frame) {
    float width = (float)view->width / view->pixel_ratio;
    float height = (float)view->height / view->pixel_ratio;
    frame_add_camera(frame, camera_for_ui(width, height));
    float pitch = glm_min(glm_min(width / 9.5F, height / 9), WIDEST_SLOT);
    // Side by side, the halves' labels are along the top.
    float y = height - MARGIN - pitch / 2 - (view->split ? 36.0F : 0);
    for (int i = 0; i < COUNT_OF(slots); i++) {
        int count = play->held[slots[i]];
        float fresh = freshness(play, slots[i]);
        float x = MARGIN + pitch * ((float)i + 0.5F);
        float half = pitch * (0.46F + 0.06F * fresh);
        add_panel(frame, (vec3){x, y, -pitch - 1}, half, count ? 0xf0c050 : 0x4c566c, 0.85F);
        add_panel(frame, (vec3){x, y, -pitch}, half - 1.5F, count ? 0x44301c : 0x1c2230, 0.95F);
        draw_item icon = loot_icon(loot, slots[i], (vec3){x, y, 0}, half * (1.5F + 0.8F * fresh),
                                   count ? 0.5F * sinf(frame->time) : 0);
        icon.standby = &shader_ghost;
        if (!count) icon.shader = &shader_ghost;
        frame_add(frame, icon);
        for (int pip = 0; count > 1 && pip < count; pip++) {
            vec3 at = {x + half * 0.72F, y + half * (0.36F * (float)pip - 0.72F), pitch};
            add_panel(frame, at, half * 0.12F, 0xffe9a0, 1);
        }
    }
}
