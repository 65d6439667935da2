// Takes in what Draco and meshopt data unpack to. web/load/unpack.js runs their decoders.
#include "model/gltf/reader.h"

#define MOST_BYTES ((uint64_t)GLTF_MAX_MEGABYTES << 20)

static bool refuse_size(gltf_reader *reader) {
    return gltf_refuse(reader, "bytes", GLTF_LIMIT(GLTF_MAX_MEGABYTES));
}

/// A file may also hold a primitive uncompressed, and then that is what is read.
static bool needs_draco(const cgltf_primitive *primitive) {
    const cgltf_accessor *positions = GLTF_ATTRIBUTE(primitive, position, 0);
    return primitive->has_draco_mesh_compression && positions && !positions->buffer_view;
}

/// Never more than one past the limit, so that a sum cannot wrap.
static uint64_t bytes_of(uint64_t count, uint64_t size) {
    return count > MOST_BYTES ? MOST_BYTES + 1 : count * size;
}

static uint64_t accessor_bytes(const cgltf_accessor *accessor) {
    return accessor ? bytes_of(accessor->count,
                               cgltf_calc_size(accessor->type, accessor->component_type))
                    : 0;
}

bool gltf_is_compressed(gltf_reader *reader) {
    if (reader->refusal) return false;
    const cgltf_data *file = reader->file;
    uint64_t bytes = 0;
    uint64_t triangles = 0;
    for (size_t i = 0; i < file->buffer_views_count; i++) {
        const cgltf_buffer_view *view = &file->buffer_views[i];
        if (gltf_is_meshopt(view) && !view->buffer->data) bytes += bytes_of(view->size, 1);
    }
    for (const cgltf_mesh *shape = file->meshes; shape && shape < file->meshes + file->meshes_count;
         shape++) {
        for (size_t i = 0; i < shape->primitives_count; i++) {
            const cgltf_primitive *primitive = &shape->primitives[i];
            if (triangles <= GLTF_MAX_TRIANGLES) triangles += gltf_triangles_in(primitive);
            if (!needs_draco(primitive)) continue;
            bytes += accessor_bytes(primitive->indices);
            for (size_t at = 0; at < primitive->attributes_count; at++)
                bytes += accessor_bytes(primitive->attributes[at].data);
        }
    }
    if (!bytes) return false;
    if (triangles > GLTF_MAX_TRIANGLES)
        return gltf_refuse(reader, "triangles", GLTF_LIMIT(GLTF_MAX_TRIANGLES));
    return bytes <= MOST_BYTES || refuse_size(reader);
}

const char *gltf_json(const gltf_reader *reader) {
    return reader->file->json;
}

size_t gltf_json_size(const gltf_reader *reader) {
    return reader->file->json_size;
}

const void *gltf_buffer_bytes(const gltf_reader *reader, int buffer) {
    return buffer >= 0 && buffer < gltf_buffer_count(reader) ? reader->file->buffers[buffer].data
                                                             : NULL;
}

size_t gltf_buffer_size(const gltf_reader *reader, int buffer) {
    return gltf_buffer_bytes(reader, buffer) ? reader->file->buffers[buffer].size : 0;
}

/// The limit is kept here too, since compressed data need not be what the file says it is.
static void *make_room(gltf_reader *reader, cgltf_buffer_view *view, size_t size) {
    reader->unpacked += bytes_of(size, 1);
    if (reader->unpacked > MOST_BYTES) refuse_size(reader);
    view->size = size;
    view->data = reader->refusal ? NULL : gltf_alloc(reader, size, 1);
    return view->data;
}

static void *refuse_reference(gltf_reader *reader) {
    gltf_damaged(reader, "compressed data refers to nothing");
    return NULL;
}

void *gltf_unpacked_view(gltf_reader *reader, size_t view, size_t size) {
    if (reader->refusal || view >= reader->file->buffer_views_count)
        return refuse_reference(reader);
    return make_room(reader, &reader->file->buffer_views[view], size);
}

void *gltf_unpacked_accessor(gltf_reader *reader, size_t mesh_index, size_t primitive,
                             size_t accessor, size_t size) {
    const cgltf_data *file = reader->file;
    if (reader->refusal || mesh_index >= file->meshes_count ||
        primitive >= file->meshes[mesh_index].primitives_count || accessor >= file->accessors_count)
        return refuse_reference(reader);
    // A copy, because primitives with different data may share the accessor that describes it.
    const cgltf_accessor *shared = &file->accessors[accessor];
    cgltf_primitive *target = &file->meshes[mesh_index].primitives[primitive];
    const cgltf_component_type type =
        target->indices == shared ? cgltf_component_type_r_32u : shared->component_type;
    const size_t stride = cgltf_calc_size(shared->type, type);
    cgltf_accessor *own = GLTF_NEW(reader, cgltf_accessor, 1);
    cgltf_buffer_view *view = GLTF_NEW(reader, cgltf_buffer_view, 1);
    if (!stride || !own || !view) return refuse_reference(reader);
    *own = *shared;
    own->buffer_view = view;
    own->offset = 0;
    own->stride = stride;
    own->count = size / stride;
    own->component_type = type;
    if (target->indices == shared) target->indices = own;
    for (size_t i = 0; i < target->attributes_count; i++) {
        if (target->attributes[i].data == shared) target->attributes[i].data = own;
    }
    return make_room(reader, view, size);
}
