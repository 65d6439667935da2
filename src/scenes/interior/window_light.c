// The light that the block's windows throw on the street. programs/window_light.glsl works out
// which rooms are lit, so that this costs the same however many there are.
#include "scenes/interior/city.h"

#define WARM_PAVING                                                                                \
    0xb89868 // Warmer than the slabs are, since the film curve washes added light out.
#define NARROWEST_LOT 11.0F // Metres.
#define LIFT 0.04F          // Metres: over the road's markings.

void window_light_create(city *town, arena *memory) {
    // Should the shader fail, the standard one draws nothing of a clear mesh.
    shapes s = shapes_begin(memory);
    s.brush = (brush){.color = WARM_PAVING, .clear = 255};
    for (int side = 0; side < 4; side++) {
        const float x = sinf(GLM_PI_2f * (float)side);
        const float z = cosf(GLM_PI_2f * (float)side);
        for (int i = 0; i < 4; i++) {
            const float out = i < 2 ? 0.5F + WINDOW_LIGHT_REACH / NARROWEST_LOT : 0.5F;
            const float along = i & 1 ? out : -out;
            shapes_vertex(&s, (vec3){x * out + z * along, 0, z * out - x * along}, GLM_YUP,
                          (vec2){roundf(x), roundf(z)});
        }
        shapes_triangle(&s, side * 4, side * 4 + 1, side * 4 + 3);
        shapes_triangle(&s, side * 4, side * 4 + 3, side * 4 + 2);
    }
    town->apron = shapes_finish(&s, "window light");
    town->lit_paving = town->paving;
    town->lit_paving.shader = &shader_window_light;
    town->lit_paving.backdrop = false;
}

void window_light_draw(city *town, render_frame *frame, float night) {
    // Somebody's own facade has no shops, and may have no glass at street level.
    if (town->styles->interior.ground_type < 0) return;
    for (int i = 0; night > 0 && i < town->block_count; i++) {
        draw_item item = town->static_scene->items[i];
        item.mesh = town->apron;
        item.material = &town->lit_paving;
        item.transform[3][1] = LIFT;
        glm_vec3_fill(item.tint, night);
        frame_add(frame, item);
    }
}
