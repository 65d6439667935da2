// Describes a view's frame as JSON, so that the three.js peer can draw the same things.
#include <emscripten.h>
#include <stdlib.h>

#include "app/view.h"
#include "platform/web/view.h"
#include "render/cloak_pass.h"
#include "render/draw_list.h"

static void address(json *out, const char *name, const void *pointer) {
    json_number(out, name, (double)(uintptr_t)pointer);
}

static void write_material(json *out, const material *surface) {
    const texture *picture = surface->texture;
    json_open(out, "material", '{');
    address(out, "key", surface);
    json_number(out, "worldUv", surface->world_uv);
    json_number(out, "cutoff", surface->shader->domain == TUSI_DOMAIN_MASK ? surface->cutoff : 0);
    json_number(out, "rim", surface->rim);
    json_bool(out, "matte", surface->matte);
    json_bool(out, "twoSided", surface->two_sided);
    json_bool(out, "backdrop", surface->backdrop);
    if (picture) {
        json_open(out, "texture", '{');
        address(out, "key", picture);
        address(out, "painter", picture->painter);
        json_numbers(out, "values", picture->painter_values, 4);
        json_numbers(out, "size", (vec3){picture->width, picture->height, picture->layers}, 3);
        json_number(out, "relief", picture->relief);
        json_bool(out, "clamped", picture->wrap[0] == WRAP_CLAMP);
        json_bool(out, "sharp", picture->sharp);
        json_close(out, '}');
    }
    json_close(out, '}');
}

static void write_items(json *out, const char *name, const draw_item *items, int count) {
    json_open(out, name, '[');
    for (const draw_item *item = items; item < items + count; item++) {
        json_open(out, NULL, '{');
        address(out, "vertices", item->mesh->vertices);
        address(out, "indices", item->mesh->indices);
        json_number(out, "vertexCount", item->mesh->vertex_count);
        json_number(out, "indexCount", item->mesh->index_count);
        json_numbers(out, "transform", item->transform[0], 16);
        json_numbers(out, "tint", item->tint, 3);
        json_number(out, "wall", item->wall);
        json_number(out, "firstJoint", item->mesh->skinned ? item->first_joint : -1);
        json_bool(out, "casts", !item->no_shadow);
        write_material(out, item->material);
        if (item->shader == &shader_cloak_edge || item->shader == &shader_cloak_glass) {
            const cloak_data *body = item->data;
            float edge[16];
            tusi_cloak_edge_uniform(&body->settings, &body->standing, body->progress, body->time,
                                    edge);
            json_numbers(out, "edge", edge, 16);
        }
        json_close(out, '}');
    }
    json_close(out, ']');
}

static void write_scenery(json *out, const frame *picture) {
    const scenery *still = picture->still;
    write_items(out, "still", still->items, still->item_count);
    json_numbers(out, "walls", (const float *)still->walls, 6 * still->wall_count);
    json_numbers(out, "lights", (const float *)still->lights, 8 * still->light_count);
    json_numbers(out, "bounds", (const float *)&still->bounds, 6);
    json_numbers(out, "air", (const float *)&picture->air, sizeof picture->air / sizeof(float));
}

/// The last frame that was composed, and with `whole` its scenery too.
EMSCRIPTEN_KEEPALIVE const char *probe_frame(bool whole) {
    static char *text;
    const int room = 2 << 20;
    if (!text) text = malloc(room);
    const frame *picture = view_app()->picture;
    json out = {.text = text, .capacity = room};
    json_open(&out, NULL, '{');
    if (whole) write_scenery(&out, picture);
    json_number(&out, "time", picture->time);
    json_numbers(&out, "view", picture->cameras->view[0], 16);
    json_numbers(&out, "projection", picture->cameras->projection[0], 16);
    json_numbers(&out, "joints", picture->joints[0][0], 16 * picture->joint_count);
    write_items(&out, "items", picture->items, picture->item_count);
    json_open(&out, "sprites", '[');
    for (int i = 0; i < picture->sprite_count; i++) {
        const sprite *quad = &picture->sprites[i];
        json_open(&out, NULL, '[');
        // Position, size, colour, cover, axis and seed lie one after another.
        for (int k = 0; k < 13; k++) json_number(&out, NULL, ((const float *)quad)[k]);
        json_number(&out, NULL, quad->shape);
        json_number(&out, NULL, quad->flat);
        json_close(&out, ']');
    }
    json_close(&out, ']');
    json_close(&out, '}');
    return out.overflowed ? "" : text;
}
