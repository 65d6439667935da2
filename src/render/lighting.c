// The light and shadows of what stands still.
#include "render/lighting.h"

#include <string.h>

#include "render/draw_list.h"

#define LAMP_NEAR 0.2F   // Metres. shaders/lib/light.glsl has the same two numbers.
#define FACE_SCALE 0.98F // Leaves a border, so that filtering stays within a face.

bool casts_shadow(const draw_item *item) {
    const shader *shading = item_shader(item);
    return !item->no_shadow && item->layer != LAYER_UI && item->stage != TUSI_STAGE_OVERLAY &&
           (shading->domain != TUSI_DOMAIN_TRANSPARENT || shading->solid);
}

void shadow_fit(const tusi_box *box, const vec3 direction, mat4 matrix) {
    const bool overhead = fabsf(direction[0]) + fabsf(direction[2]) < 0.01F;
    draw_item seen = {.mesh = &(mesh){.bounds = *box}};
    glm_lookat((float *)direction, GLM_VEC3_ZERO, overhead ? GLM_ZUP : GLM_YUP, seen.transform);
    draw_item_bound(&seen);
    // The margin keeps the map's edge empty, so that whatever lies beyond it is lit.
    const float *min = seen.bounds.min, *max = seen.bounds.max;
    const float margin = 0.05F + 0.015F * glm_max(max[0] - min[0], max[1] - min[1]);
    glm_ortho(min[0] - margin, max[0] + margin, min[1] - margin, max[1] + margin, -max[2] - margin,
              -min[2] + margin, matrix);
    glm_mat4_mul(matrix, seen.transform, matrix);
}

void shadow_face(const light *lamp, int face, mat4 matrix) {
    const int axis = face % 3;
    glm_mat4_zero(matrix);
    matrix[(axis + 1) % 3][0] = matrix[(axis + 2) % 3][1] = FACE_SCALE;
    matrix[axis][2] = matrix[axis][3] = face < 3 ? 1 : -1;
    matrix[3][2] = -2 * LAMP_NEAR;
    glm_translate(matrix, (vec3){-lamp->position[0], -lamp->position[1], -lamp->position[2]});
}

GLuint shadow_texture(gpu *device, int unit, int width, int height, int layers) {
    const GLenum kind = layers ? GL_TEXTURE_2D_ARRAY : GL_TEXTURE_2D;
    glActiveTexture(GL_TEXTURE0 + unit);
    const GLuint name = gpu_new_texture(device, kind, GL_LINEAR);
    glTexParameteri(kind, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    if (layers) {
        glTexStorage3D(kind, 1, GL_DEPTH_COMPONENT16, width, height, layers);
    } else {
        glTexStorage2D(kind, 1, GL_DEPTH_COMPONENT16, width, height);
    }
    glActiveTexture(GL_TEXTURE0);
    return name;
}

void shadow_begin(GLuint framebuffer, GLuint name, int slice) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    if (slice >= 0) {
        glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, name, 0, slice);
    } else if (name) {
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, name, 0);
    }
    glClear(GL_DEPTH_BUFFER_BIT);
}

static void draw_still(renderer *self, mat4 matrix, const light *lamp) {
    const scenery *still = self->picture->still;
    tusi_frustum frustum;
    tusi_frustum_from(&frustum, (float *)matrix);
    draw_list_begin(self, VARIANT_PASS_SHADOW);
    self->list->baking = true;
    for (int i = 0; i < still->item_count; i++) {
        const draw_item *item = &still->items[i];
        if (!casts_shadow(item) || !frustum_sees_box(&frustum, &item->bounds, 0)) continue;
        if (lamp && box_distance(&item->bounds, lamp->position) > lamp->radius) continue;
        draw_list_add(self, item, 0);
    }
    draw_list_draw(self, matrix);
}

static void draw_lamp(renderer *self, const light *lamp) {
    const int size = self->lighting->face_size;
    for (int face = 0; face < 6; face++) {
        mat4 matrix;
        shadow_face(lamp, face, matrix);
        glViewport(face % 3 * size, face / 3 * size, size, size);
        draw_still(self, matrix, lamp);
    }
}

static void bake_lamps(renderer *self) {
    lighting *own = self->lighting;
    gpu *device = &self->device;
    const scenery *still = self->picture->still;
    light_map *map = &own->map;
    if (!light_map_bake(map, still)) {
        gpu_fail(device, "Memory ran out.");
        return;
    }
    own->baked = still;
    glActiveTexture(GL_TEXTURE0 + UNIT_GROUND);
    own->ground = gpu_new_texture(device, GL_TEXTURE_2D, GL_LINEAR);
    gpu_image(GL_RGBA8, map->width, map->height, GL_RGBA, GL_UNSIGNED_BYTE, map->ground);
    glActiveTexture(GL_TEXTURE0 + UNIT_LIGHT_GRID);
    own->grid = gpu_new_texture(device, GL_TEXTURE_2D, GL_NEAREST);
    gpu_image(GL_R32UI, map->width, map->height, GL_RED_INTEGER, GL_UNSIGNED_INT, map->lamps);

    // A stage with a few lamps is seen from close by.
    const int layers = still->light_count ? still->light_count : 1;
    own->face_size = !still->light_count ? 1 : still->light_count <= 4 ? 512 : 256;
    own->lamp_shadows =
        shadow_texture(device, UNIT_LAMP_SHADOWS, 3 * own->face_size, 2 * own->face_size, layers);
    own->framebuffer = gpu_new(device, GPU_FRAMEBUFFER);
    for (int i = 0; i < layers; i++) {
        shadow_begin(own->framebuffer, own->lamp_shadows, i);
        if (still->light_count) draw_lamp(self, &still->lights[i]);
    }
    own->sun_shadow = shadow_texture(device, UNIT_SUN_SHADOW, SUN_MAP_SIZE, SUN_MAP_SIZE, 0);
    shadow_begin(own->framebuffer, own->sun_shadow, -1);

    struct frame_block *block = &self->uniforms->block;
    block->lamp_texel = 2.5F / (float)own->face_size;
    for (int i = 0; i < 2; i++) {
        block->ground_map[i] = 1 / (map->cell * (float)(i ? map->height : map->width));
        block->ground_map[i + 2] = -map->corner[i] * block->ground_map[i];
    }
}

static void bake_sun(renderer *self, vec3 direction) {
    lighting *own = self->lighting;
    struct frame_block *block = &self->uniforms->block;
    glm_vec3_copy(direction, own->baked_sun);
    tusi_box bounds = own->baked->bounds;
    mat4 matrix;
    shadow_fit(&bounds, direction, matrix);
    shadow_begin(own->framebuffer, 0, -1);
    glViewport(0, 0, SUN_MAP_SIZE, SUN_MAP_SIZE);
    draw_still(self, matrix, NULL);
    mat4 to_texture = {{0.5F, 0, 0, 0}, {0, 0.5F, 0, 0}, {0, 0, 0.5F, 0}, {0.5F, 0.5F, 0.5F, 1}};
    glm_mat4_mul(to_texture, matrix, block->sun_matrix);
    block->light_places[0][3] = 1.2F * glm_vec3_distance(bounds.min, bounds.max) / SUN_MAP_SIZE;
}

void lighting_update(renderer *self) {
    lighting *own = self->lighting;
    const frame *picture = self->picture;
    const scenery *still = picture->still;
    struct frame_block *block = &self->uniforms->block;
    const bool sunny = glm_vec3_max((float *)picture->air.sun_color) > 0;
    vec3 sun = {0};
    if (sunny) glm_vec3_normalize_to((float *)picture->air.sun_direction, sun);

    const bool stale = own->baked != still;
    const bool sun_moved = sunny && (stale || !glm_vec3_eqv(sun, own->baked_sun));
    if (stale) uniforms_upload(self); // A shadow's shader needs the block, though not its values.
    if (stale) bake_lamps(self);
    if (own->baked != still) return;
    if (sun_moved) bake_sun(self, sun);

    glm_vec3_copy(sun, block->sun_direction);
    glm_vec4((float *)picture->air.sun_color, 0, block->light_colors[0]);
    for (int i = 0; i < still->light_count; i++) {
        const light *lamp = &still->lights[i];
        glm_vec4((float *)lamp->position, 1 / (lamp->radius * lamp->radius),
                 block->light_places[i + 1]);
        glm_vec3_scale((float *)lamp->color, light_gain(lamp, picture->time),
                       block->light_colors[i + 1]);
    }
}
