// Reads accessors in place. All sums of sizes are 64 bits wide, on every platform.
#include <string.h>

#include "model/gltf/reader.h"

#define MAX_ELEMENTS (1U << 24)

static bool fits(uint64_t offset, uint64_t length, uint64_t size) {
    return offset <= size && length <= size - offset;
}

const char *gltf_extension(const cgltf_extension *extensions, size_t count, const char *name) {
    for (size_t i = 0; i < count; i++) {
        if (strcmp(extensions[i].name, name) == 0) return extensions[i].data;
    }
    return NULL;
}

bool gltf_is_meshopt(const cgltf_buffer_view *view) {
    return view->has_meshopt_compression || GLTF_EXTENSION(view, "KHR_meshopt_compression");
}

bool gltf_view(gltf_reader *reader, const cgltf_buffer_view *view, gltf_span *span) {
    const cgltf_buffer *buffer = view->buffer;
    if (view->data) {
        *span = (gltf_span){view->data, view->size};
        return true;
    }
    if (!buffer->data) {
        return gltf_is_meshopt(view) ? gltf_refuse(reader, "meshopt", NULL)
                                     : gltf_damaged(reader, "a buffer has no data");
    }
    if (!fits(view->offset, view->size, buffer->size))
        return gltf_damaged(reader, "a buffer view reaches outside its buffer");
    *span = (gltf_span){(const uint8_t *)buffer->data + view->offset, view->size};
    return true;
}

/// The first of `count` elements of `size` bytes, if all of them lie within the view.
static const uint8_t *locate(gltf_reader *reader, const cgltf_buffer_view *view, uint64_t offset,
                             uint64_t count, uint64_t stride, uint64_t size) {
    gltf_span span = {0};
    if (!gltf_view(reader, view, &span)) return NULL;
    if (stride <= UINT16_MAX && fits(offset, count ? stride * (count - 1) + size : 0, span.size))
        return span.bytes + offset;
    gltf_damaged(reader, "an accessor reaches outside its buffer view");
    return NULL;
}

static double component(const uint8_t *first, cgltf_component_type type, uint32_t index) {
    union {
        int8_t i8;
        uint8_t u8;
        int16_t i16;
        uint16_t u16;
        uint32_t u32;
        float f32;
    } value;
    switch (type) {
#define READ(field)                                                                                \
    (memcpy(&value, first + index * sizeof value.field, sizeof value.field), value.field)
    case cgltf_component_type_r_8:
        return READ(i8);
    case cgltf_component_type_r_8u:
        return READ(u8);
    case cgltf_component_type_r_16:
        return READ(i16);
    case cgltf_component_type_r_16u:
        return READ(u16);
    case cgltf_component_type_r_32u:
        return READ(u32);
    default:
        return READ(f32);
    }
}

static bool take_sparse(gltf_reader *reader, const cgltf_accessor_sparse *sparse, size_t size,
                        gltf_values *values) {
    const size_t index_size = cgltf_component_size(sparse->indices_component_type);
    if (!index_size || sparse->count > values->count)
        return gltf_damaged(reader, "a sparse accessor is malformed");
    values->sparse_count = (uint32_t)sparse->count;
    values->sparse_type = sparse->indices_component_type;
    values->sparse_indices =
        locate(reader, sparse->indices_buffer_view, sparse->indices_byte_offset, sparse->count,
               index_size, index_size);
    values->sparse_values = locate(reader, sparse->values_buffer_view, sparse->values_byte_offset,
                                   sparse->count, size, size);
    if (!values->sparse_indices || !values->sparse_values || !gltf_spend(reader, sparse->count))
        return false;
    double last = -1;
    for (uint32_t i = 0; i < values->sparse_count; i++) {
        const double index = component(values->sparse_indices, values->sparse_type, i);
        if (!(index > last && index < values->count))
            return gltf_damaged(reader, "a sparse accessor's indices are out of order or range");
        last = index;
    }
    return true;
}

bool gltf_values_of(gltf_reader *reader, const cgltf_accessor *accessor, uint32_t width,
                    gltf_values *values) {
    static const uint8_t zeros[sizeof(mat4)];
    *values = (gltf_values){0};
    if (!accessor) return true;
    const size_t size = width * cgltf_component_size(accessor->component_type);
    const cgltf_type type = width == 16 ? cgltf_type_mat4 : cgltf_type_scalar + (width - 1);
    if (!size || accessor->type != type)
        return gltf_damaged(reader, "an accessor has the wrong type");
    if (accessor->count > MAX_ELEMENTS) return gltf_damaged(reader, "an accessor is too long");
    *values = (gltf_values){.dense = zeros,
                            .count = (uint32_t)accessor->count,
                            .width = width,
                            .type = accessor->component_type,
                            .normalized = accessor->normalized};
    if (accessor->buffer_view) {
        values->stride = (uint32_t)accessor->stride;
        values->dense = locate(reader, accessor->buffer_view, accessor->offset, accessor->count,
                               accessor->stride, size);
        if (!values->dense) return false;
    }
    return !accessor->is_sparse || take_sparse(reader, &accessor->sparse, size, values);
}

static const uint8_t *element(const gltf_values *values, uint32_t index) {
    for (uint32_t low = 0, high = values->sparse_count; low < high;) {
        const uint32_t middle = (low + high) / 2;
        const double found = component(values->sparse_indices, values->sparse_type, middle);
        if (found == index)
            return values->sparse_values +
                   cgltf_component_size(values->type) * values->width * middle;
        if (found < index)
            low = middle + 1;
        else
            high = middle;
    }
    return values->dense + (size_t)index * values->stride;
}

bool gltf_read(const gltf_values *values, uint32_t index, float *out) {
    static const float ranges[cgltf_component_type_max_enum] = {1, 127, 255, 32767, 65535, 1, 1};
    const float range = values->normalized ? ranges[values->type] : 1.0F;
    const uint8_t *first = element(values, index);
    bool finite = true;
    for (uint32_t i = 0; i < values->width; i++) {
        out[i] = (float)component(first, values->type, i);
        if (range > 1.0F) out[i] = fmaxf(out[i] / range, -1.0F);
        if (isfinite(out[i])) continue;
        out[i] = 0.0F;
        finite = false;
    }
    return finite;
}

uint32_t gltf_read_index(const gltf_values *values, uint32_t index) {
    const double found = component(element(values, index), values->type, 0);
    return found >= 0 && found < UINT32_MAX ? (uint32_t)found : UINT32_MAX;
}

const cgltf_accessor *gltf_attribute(const cgltf_attribute *attributes, size_t count,
                                     cgltf_attribute_type type, int set) {
    for (size_t i = 0; i < count; i++) {
        if (attributes[i].type == type && attributes[i].index == set) return attributes[i].data;
    }
    return NULL;
}

uint64_t gltf_triangles_in(const cgltf_primitive *primitive) {
    const cgltf_accessor *positions = GLTF_ATTRIBUTE(primitive, position, 0);
    if (!positions) return 0;
    const uint64_t count = (primitive->indices ? primitive->indices : positions)->count;
    if (primitive->type == cgltf_primitive_type_triangles) return count / 3;
    return primitive->type > cgltf_primitive_type_triangles && count > 2 ? count - 2 : 0;
}

bool gltf_normalize(vec3 direction) {
    const float largest =
        fmaxf(fabsf(direction[0]), fmaxf(fabsf(direction[1]), fabsf(direction[2])));
    if (largest == 0.0F || !glm_vec3_isvalid(direction)) return false;
    glm_vec3_divs(direction, largest, direction);
    glm_vec3_normalize(direction);
    return true;
}
