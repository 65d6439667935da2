// A material's textures: which image each is, how it is sampled, and where it finds its uv.
#include <stdlib.h>
#include <string.h>

#include "model/gltf/reader.h"

enum { NEAREST = 9728, LINEAR, NEAREST_MIPMAP_NEAREST = 9984, NEAREST_MIPMAP_LINEAR = 9986 };
enum { CLAMP_TO_EDGE = 33071, MIRRORED_REPEAT = 33648 };

/// The first of these that a material has gives the vertices their uv.
static const int roles[MAP_COUNT] = {MAP_COLOR,  MAP_EMISSION,     MAP_NORMAL,
                                     MAP_FINISH, MAP_TRANSMISSION, MAP_OCCLUSION};

const cgltf_texture_view *gltf_map_of(const cgltf_material *source, int role) {
    const cgltf_pbr_metallic_roughness *pbr = &source->pbr_metallic_roughness;
    const bool is_older = source->has_pbr_specular_glossiness;
    const bool emits = glm_vec3_max((float *)source->emissive_factor) > 0;
    const cgltf_texture_view *views[MAP_COUNT] = {
        [MAP_COLOR] =
            is_older ? &source->pbr_specular_glossiness.diffuse_texture : &pbr->base_color_texture,
        [MAP_EMISSION] = emits ? &source->emissive_texture : NULL,
        [MAP_NORMAL] = &source->normal_texture,
        [MAP_FINISH] = is_older ? NULL : &pbr->metallic_roughness_texture,
        [MAP_OCCLUSION] = &source->occlusion_texture,
        [MAP_TRANSMISSION] = &source->transmission.transmission_texture};
    const cgltf_texture_view *view = views[role];
    return view && view->texture && (role == MAP_COLOR || !source->unlit) ? view : NULL;
}

static int uv_set_of(const cgltf_texture_view *view) {
    return view->has_transform && view->transform.has_texcoord ? view->transform.texcoord
                                                               : view->texcoord;
}

/// `view` may be NULL.
static void uv_transform_of(const cgltf_texture_view *view, float rows[2][3]) {
    static const cgltf_texture_transform none = {.scale = {1, 1}};
    const cgltf_texture_transform *transform =
        view && view->has_transform ? &view->transform : &none;
    for (int axis = 0; axis < 2; axis++) {
        const float sine = sinf(axis ? -transform->rotation : transform->rotation);
        rows[axis][axis] = cosf(transform->rotation) * transform->scale[axis];
        rows[axis][!axis] = sine * transform->scale[!axis];
        rows[axis][2] = transform->offset[axis];
        if (!glm_vec3_isvalid(rows[axis])) glm_vec3_zero(rows[axis]);
    }
}

void gltf_choose_uvs(const cgltf_material *source, gltf_paint *paint) {
    const cgltf_texture_view *first = NULL;
    for (int i = 0; i < MAP_COUNT; i++) {
        const cgltf_texture_view *view = gltf_map_of(source, roles[i]);
        if (!view) continue;
        if (!first) {
            first = view;
            paint->uv_sets[0] = paint->uv_sets[1] = uv_set_of(view);
        }
        if (paint->uv_sets[1] == paint->uv_sets[0]) paint->uv_sets[1] = uv_set_of(view);
    }
    uv_transform_of(first, paint->uv_transform);
}

/// NULL if it has none.
static const cgltf_image *avif_of(const cgltf_data *file, const cgltf_texture *texture_source) {
    const char *json = GLTF_EXTENSION(texture_source, "EXT_texture_avif");
    const char *key = json ? strstr(json, "\"source\"") : NULL;
    const char *colon = key ? strchr(key, ':') : NULL;
    const unsigned long index = colon ? strtoul(colon + 1, NULL, 10) : file->images_count;
    return index < file->images_count ? &file->images[index] : NULL;
}

/// The one that needs the least of the browser, and KTX2 last, since its transcoder is a download.
static const cgltf_image *image_of(const cgltf_data *file, const cgltf_texture *source) {
    const cgltf_image *choices[] = {source->image, source->webp_image, avif_of(file, source),
                                    source->basisu_image};
    for (int i = 0; i < COUNT_OF(choices); i++) {
        if (choices[i]) return choices[i];
    }
    return NULL;
}

static bool take_image(gltf_reader *reader, const cgltf_image *source, int role, int32_t *index) {
    int32_t *slot = &reader->image_slots[source - reader->file->images];
    const bool known = *slot;
    if (!known && reader->image_count == GLTF_MAX_IMAGES)
        return gltf_refuse(reader, "parts", GLTF_LIMIT(GLTF_MAX_PARTS));
    if (!known) *slot = ++reader->image_count;
    *index = *slot - 1;
    gltf_image *taken = &reader->images[*index];
    if (!known || role == MAP_COLOR) taken->role = role;
    if (known) return true;
    taken->source = source;
    if (source->buffer_view) return gltf_view(reader, source->buffer_view, &taken->span);
    if (gltf_is_data(source->uri)) return gltf_decode_data(reader, source->uri, &taken->span);
    return source->uri || gltf_damaged(reader, "an image has no data");
}

static texture_wrap wrap_of(int mode) {
    return mode == CLAMP_TO_EDGE ? WRAP_CLAMP : mode == MIRRORED_REPEAT ? WRAP_MIRROR : WRAP_REPEAT;
}

/// A filter that GL would refuse becomes the usual one.
static map_sampling sampling_of(const cgltf_sampler *sampler) {
    if (!sampler) return (map_sampling){0};
    const int minify = sampler->min_filter;
    const bool known = minify == NEAREST || minify == LINEAR ||
                       (minify >= NEAREST_MIPMAP_NEAREST && minify <= NEAREST_MIPMAP_LINEAR);
    return (map_sampling){.wrap = {wrap_of(sampler->wrap_s), wrap_of(sampler->wrap_t)},
                          .magnify = sampler->mag_filter == NEAREST ? NEAREST : 0,
                          .minify = known ? minify : 0};
}

/// Whether any map needs another uv than the one that is baked into the vertices.
static bool needs_own_uvs(const cgltf_material *source, gltf_paint *paint) {
    for (int role = 0; role < MAP_COUNT; role++) {
        const cgltf_texture_view *view = gltf_map_of(source, role);
        if (!view) continue;
        float rows[2][3];
        uv_transform_of(view, rows);
        if (uv_set_of(view) != paint->uv_sets[0] ||
            !glm_vec3_eqv(rows[0], paint->uv_transform[0]) ||
            !glm_vec3_eqv(rows[1], paint->uv_transform[1]))
            return true;
    }
    return false;
}

bool gltf_take_maps(gltf_reader *reader, const cgltf_material *source, packed_surface *surface) {
    gltf_paint paint = {0};
    gltf_choose_uvs(source, &paint);
    const bool own_uvs = needs_own_uvs(source, &paint);
    surface->values.uv_texels = own_uvs;
    if (source->pbr_specular_glossiness.specular_glossiness_texture.texture)
        gltf_omit(reader, "glossMap");
    for (int i = 0; i < MAP_COUNT; i++) {
        const int role = roles[i];
        packed_map *map = &surface->maps[role];
        map->image = PACKED_NONE;
        const cgltf_texture_view *view = gltf_map_of(source, role);
        const cgltf_image *picture = view ? image_of(reader->file, view->texture) : NULL;
        if (!picture) continue;
        const int set = uv_set_of(view);
        if (set != paint.uv_sets[0] && set != paint.uv_sets[1]) {
            gltf_omit(reader, "uvSets");
            continue;
        }
        map->sampling = sampling_of(view->texture->sampler);
        if (!take_image(reader, picture, role, &map->image)) return false;
        if (role == MAP_COLOR) continue;
        float rows[2][3];
        uv_transform_of(own_uvs ? view : NULL, rows);
        for (int axis = 0; axis < 2; axis++) {
            glm_vec3_copy(rows[axis], surface->values.uv_rows[role][axis]);
            surface->values.uv_rows[role][axis][3] = set != paint.uv_sets[0];
        }
    }
    return true;
}

int gltf_image_count(const gltf_reader *reader) {
    return reader->refusal ? 0 : reader->image_count;
}

int gltf_image_role(const gltf_reader *reader, int index) {
    return reader->images[index].role;
}

const char *gltf_image_uri(const gltf_reader *reader, int index) {
    return reader->images[index].span.bytes ? NULL : reader->images[index].source->uri;
}

const void *gltf_image_bytes(const gltf_reader *reader, int index) {
    return reader->images[index].span.bytes;
}

size_t gltf_image_size(const gltf_reader *reader, int index) {
    return reader->images[index].span.size;
}
