// Materials. Their factors are baked into vertices, so that those which differ only in colour share
// a draw. Of their textures only the base colour is used.
#include "model/gltf/reader.h"

enum { GL_NEAREST_FILTER = 9728, GL_CLAMP_WRAP = 33071, GL_MIRROR_WRAP = 33648 };
#define MOST_METAL 0.65F // With no surroundings to reflect, pure metal would be nearly black.
#define USUAL_ROUGHNESS 0.7F
#define FULL_GLOW 8.0F

static const cgltf_material plain = {
    .pbr_metallic_roughness = {.base_color_factor = {1, 1, 1, 1}, .roughness_factor = 1}};

/// Clamps to 0 to 1, and takes NaN for 0.
static float unit(float value) {
    return fminf(fmaxf(value, 0.0F), 1.0F);
}

static uint8_t to_byte(float value) {
    return (uint8_t)(unit(value) * 255.0F + 0.5F);
}

static const cgltf_texture_view *base_texture(const cgltf_material *source) {
    return source->has_pbr_specular_glossiness ? &source->pbr_specular_glossiness.diffuse_texture
                                               : &source->pbr_metallic_roughness.base_color_texture;
}

static texture_wrap wrap_of(int mode) {
    return mode == GL_CLAMP_WRAP ? WRAP_CLAMP : mode == GL_MIRROR_WRAP ? WRAP_MIRROR : WRAP_REPEAT;
}

static bool take_image(gltf_reader *reader, const cgltf_image *source, int32_t *index) {
    for (*index = 0; *index < reader->image_count; ++*index) {
        if (reader->images[*index] == source) return true;
    }
    if (*index == GLTF_MAX_PARTS) return gltf_refuse(reader, "parts", GLTF_LIMIT(GLTF_MAX_PARTS));
    reader->images[reader->image_count++] = source;
    gltf_span *span = &reader->image_spans[*index];
    if (source->buffer_view) return gltf_view(reader, source->buffer_view, span);
    if (gltf_is_data(source->uri)) return gltf_decode_data(reader, source->uri, span);
    return source->uri || gltf_damaged(reader, "an image has no data");
}

static bool take_texture(gltf_reader *reader, const cgltf_texture *source,
                         packed_surface *surface) {
    const cgltf_image *picture = source->image ? source->image : source->webp_image;
    if (!picture) return !source->has_basisu || gltf_refuse(reader, "ktx2", NULL);
    if (source->sampler) {
        surface->wrap[0] = wrap_of(source->sampler->wrap_s);
        surface->wrap[1] = wrap_of(source->sampler->wrap_t);
        surface->blocky = source->sampler->mag_filter == GL_NEAREST_FILTER;
    }
    return take_image(reader, picture, &surface->image);
}

static bool same_surface(const packed_surface *a, const packed_surface *b) {
    return a->image == b->image && a->wrap[0] == b->wrap[0] && a->wrap[1] == b->wrap[1] &&
           a->blocky == b->blocky && a->domain == b->domain && a->two_sided == b->two_sided &&
           a->unlit == b->unlit && a->cutoff == b->cutoff;
}

int gltf_part_for(gltf_reader *reader, const cgltf_material *source) {
    static const tusi_domain domains[] = {[cgltf_alpha_mode_opaque] = TUSI_DOMAIN_OPAQUE,
                                          [cgltf_alpha_mode_mask] = TUSI_DOMAIN_MASK,
                                          [cgltf_alpha_mode_blend] = TUSI_DOMAIN_TRANSPARENT};
    if (!source) source = &plain;
    packed_surface surface = {.image = PACKED_NONE,
                              .domain = domains[source->alpha_mode],
                              .two_sided = source->double_sided,
                              .unlit = source->unlit};
    if (surface.domain == TUSI_DOMAIN_MASK) surface.cutoff = unit(source->alpha_cutoff);
    const cgltf_texture *base = base_texture(source)->texture;
    if (base && !take_texture(reader, base, &surface)) return -1;
    for (int i = 0; i < reader->part_count; i++) {
        if (same_surface(&reader->parts[i].surface, &surface)) return i;
    }
    if (reader->part_count == GLTF_MAX_PARTS) {
        gltf_refuse(reader, "parts", GLTF_LIMIT(GLTF_MAX_PARTS));
        return -1;
    }
    reader->parts[reader->part_count].surface = surface;
    return reader->part_count++;
}

/// A vertex glows in its own colour, so emission is kept only where the two follow one picture.
static void take_emission(const cgltf_material *source, gltf_paint *paint) {
    const cgltf_texture *emits = source->emissive_texture.texture;
    const cgltf_texture *base = base_texture(source)->texture;
    if ((emits ? emits->image : NULL) != (base ? base->image : NULL)) return;
    float brightest = 0.0F;
    for (int i = 0; i < 3; i++) {
        brightest = fmaxf(brightest, unit(source->emissive_factor[i]));
        paint->color[i] = fmaxf(paint->color[i], unit(source->emissive_factor[i]));
    }
    if (source->has_emissive_strength) brightest *= source->emissive_strength.emissive_strength;
    paint->glow = to_byte(brightest / fmaxf(glm_vec3_max(paint->color), 1e-6F) / FULL_GLOW);
}

gltf_paint gltf_paint_of(const cgltf_material *source) {
    if (!source) source = &plain;
    const cgltf_pbr_metallic_roughness *pbr = &source->pbr_metallic_roughness;
    const cgltf_pbr_specular_glossiness *older = &source->pbr_specular_glossiness;
    const bool is_older = source->has_pbr_specular_glossiness;
    const cgltf_texture_view *view = base_texture(source);
    gltf_paint paint = {.roughness = to_byte(USUAL_ROUGHNESS),
                        .uv_set = view->texcoord,
                        .uv_transform = {{1, 0, 0}, {0, 1, 0}}};
    for (int i = 0; i < 4; i++)
        paint.color[i] = unit((is_older ? older->diffuse_factor : pbr->base_color_factor)[i]);
    // Beside a texture, these factors are only its upper limits.
    if (source->has_pbr_metallic_roughness && !is_older &&
        !pbr->metallic_roughness_texture.texture) {
        paint.roughness = to_byte(pbr->roughness_factor);
        paint.metal = to_byte(unit(pbr->metallic_factor) * MOST_METAL);
    }
    take_emission(source, &paint);
    if (view->has_transform) {
        const cgltf_texture_transform *transform = &view->transform;
        if (transform->has_texcoord) paint.uv_set = transform->texcoord;
        for (int axis = 0; axis < 2; axis++) {
            const float sine = sinf(axis ? -transform->rotation : transform->rotation);
            paint.uv_transform[axis][axis] = cosf(transform->rotation) * transform->scale[axis];
            paint.uv_transform[axis][!axis] = sine * transform->scale[!axis];
            paint.uv_transform[axis][2] = transform->offset[axis];
        }
    }
    paint.opaque = source->alpha_mode == cgltf_alpha_mode_opaque;
    return paint;
}

void gltf_paint_vertex(const gltf_paint *paint, const vec4 color, const vec2 uv, vertex *corner) {
    for (int i = 0; i < 3; i++) {
        const float linear = unit(paint->color[i] * color[i]);
        corner->color[i] = to_byte(linear < 0.0031308F ? linear * 12.92F
                                                       : 1.055F * powf(linear, 1 / 2.4F) - 0.055F);
    }
    corner->color[3] = paint->opaque ? 255 : to_byte(paint->color[3] * color[3]);
    for (int axis = 0; axis < 2; axis++) {
        const float *row = paint->uv_transform[axis];
        const float moved = row[0] * uv[0] + row[1] * uv[1] + row[2];
        corner->uv[axis] = isfinite(moved) ? moved : 0.0F;
    }
    corner->roughness = paint->roughness;
    corner->metal = paint->metal;
    corner->glow = paint->glow;
}

int gltf_image_count(const gltf_reader *reader) {
    return reader->refusal ? 0 : reader->image_count;
}

const char *gltf_image_uri(const gltf_reader *reader, int index) {
    return reader->image_spans[index].bytes ? NULL : reader->images[index]->uri;
}

const void *gltf_image_bytes(const gltf_reader *reader, int index) {
    return reader->image_spans[index].bytes;
}

size_t gltf_image_size(const gltf_reader *reader, int index) {
    return reader->image_spans[index].size;
}
