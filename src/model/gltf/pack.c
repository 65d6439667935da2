// The order of the work: count everything and check the limits, allocate the block once, fill it a
// step at a time, and fit the model to the knight.
#include <string.h>

#include "model/gltf/reader.h"

#define WIDEST 4.5F // Metres. A flat or long model is fitted to this, and stands lower.
enum { TRIANGLES_A_STEP = 8192 };

static uint64_t triangles_in(const cgltf_primitive *primitive, const cgltf_accessor *positions) {
    const uint64_t count = (primitive->indices ? primitive->indices : positions)->count;
    if (primitive->type == cgltf_primitive_type_triangles) return count / 3;
    return primitive->type > cgltf_primitive_type_triangles && count > 2 ? count - 2 : 0;
}

/// Counts a primitive against the limits, and sets aside the most vertices that it can need.
static bool plan_piece(gltf_reader *reader, gltf_piece piece, uint32_t *longest) {
    const cgltf_primitive *primitive = piece.primitive;
    if (!gltf_spend(reader, 8 * primitive->attributes_count)) return false;
    const cgltf_accessor *positions = GLTF_ATTRIBUTE(primitive, position, 0);
    const uint64_t triangles = positions ? triangles_in(primitive, positions) : 0;
    if (!triangles) return true;
    if (primitive->has_draco_mesh_compression && !positions->buffer_view)
        return gltf_refuse(reader, "draco", NULL);
    if (triangles > GLTF_MAX_TRIANGLES - reader->triangle_count)
        return gltf_refuse(reader, "triangles", GLTF_LIMIT(GLTF_MAX_TRIANGLES));
    gltf_values values;
    if (!gltf_values_of(reader, positions, 3, &values)) return false;
    piece.triangle_count = (uint32_t)triangles;
    piece.part = gltf_part_for(reader, primitive->material);
    if (piece.part < 0) return false;
    const uint32_t corners = 3 * piece.triangle_count;
    const bool shared = GLTF_ATTRIBUTE(primitive, normal, 0) && values.count < corners;
    reader->parts[piece.part].vertex_count += (int32_t)(shared ? values.count : corners);
    reader->parts[piece.part].index_count += (int32_t)corners;
    reader->triangle_count += piece.triangle_count;
    reader->pieces[reader->piece_count++] = piece;
    if (values.count > *longest) *longest = values.count;
    return true;
}

static size_t primitives_under(const gltf_reader *reader, size_t node) {
    const cgltf_mesh *shape = reader->file->nodes[node].mesh;
    return shape && reader->nodes[node].shown ? shape->primitives_count : 0;
}

static bool plan_pieces(gltf_reader *reader) {
    const cgltf_data *file = reader->file;
    uint64_t count = 0;
    for (size_t i = 0; i < file->nodes_count; i++) count += primitives_under(reader, i);
    if (!gltf_spend(reader, 64 * count)) return false;
    reader->pieces = GLTF_NEW(reader, gltf_piece, count);
    if (!reader->pieces) return false;
    uint32_t longest = 0;
    for (size_t i = 0; i < file->nodes_count; i++) {
        const cgltf_node *node = &file->nodes[i];
        for (size_t at = 0; at < primitives_under(reader, i); at++) {
            if (!plan_piece(reader, (gltf_piece){node, &node->mesh->primitives[at]}, &longest))
                return false;
        }
    }
    if (!reader->piece_count) return gltf_refuse(reader, "empty", NULL);
    reader->placed = GLTF_NEW(reader, uint32_t, longest);
    return reader->placed != NULL;
}

static void reserve(uint64_t *size, packed_array *array, uint64_t count, size_t each) {
    array->offset = (uint32_t)((*size + 15) & ~15ULL);
    *size = ((*size + 15) & ~15ULL) + count * each;
}

static bool allocate_block(gltf_reader *reader, uint64_t channels, uint64_t keys) {
    const cgltf_data *file = reader->file;
    packed head = {.parts.count = reader->part_count};
    for (int i = 0; i < reader->part_count; i++) {
        packed_part *part = &reader->parts[i];
        part->first_vertex = head.vertices.count;
        part->first_index = head.indices.count;
        head.vertices.count += part->vertex_count;
        head.indices.count += part->index_count;
        part->vertex_count = part->index_count = 0;
    }
    uint64_t joints = file->nodes_count + 1;
    for (size_t i = 0; i < file->skins_count; i++) joints += file->skins[i].joints_count;
    if (joints > GLTF_MAX_JOINTS) joints = GLTF_MAX_JOINTS;
    uint64_t size = sizeof head;
    reserve(&size, &head.nodes, file->nodes_count + 1, sizeof(packed_node));
    reserve(&size, &head.joints, joints, sizeof(packed_joint));
    reserve(&size, &head.clips, file->animations_count, sizeof(packed_clip));
    reserve(&size, &head.channels, channels, sizeof(packed_channel));
    reserve(&size, &head.keys, keys, sizeof(float));
    reserve(&size, &head.parts, (uint64_t)head.parts.count, sizeof(packed_part));
    reserve(&size, &head.vertices, (uint64_t)head.vertices.count, sizeof(vertex));
    reserve(&size, &head.indices, (uint64_t)head.indices.count, sizeof(uint32_t));
    head.size = (uint32_t)size;
    reader->block = gltf_alloc(reader, size, 1);
    if (reader->block) *reader->block = head;
    return reader->block != NULL;
}

static bool plan(gltf_reader *reader) {
    const cgltf_data *file = reader->file;
    if (file->nodes_count > GLTF_MAX_NODES)
        return gltf_refuse(reader, "nodes", GLTF_LIMIT(GLTF_MAX_NODES));
    reader->nodes = GLTF_NEW(reader, gltf_node, file->nodes_count + 1);
    reader->node_order = GLTF_NEW(reader, int, file->nodes_count);
    reader->skin_joints = GLTF_NEW(reader, uint16_t *, file->skins_count);
    reader->key_starts = GLTF_NEW(reader, int32_t, file->accessors_count);
    uint64_t channels = 0;
    uint64_t keys = 0;
    return !reader->refusal && gltf_plan_clips(reader, &channels, &keys) &&
           gltf_plan_nodes(reader) && plan_pieces(reader) && allocate_block(reader, channels, keys);
}

float gltf_step(gltf_reader *reader) {
    if (reader->refusal || reader->done || (!reader->block && !plan(reader))) return 1.0F;
    const uint32_t goal = reader->triangles_done + TRIANGLES_A_STEP;
    while (reader->next_piece < reader->piece_count) {
        if (reader->triangles_done == goal) return (float)goal / (float)reader->triangle_count;
        if (!gltf_pack_triangles(reader, goal - reader->triangles_done)) return 1.0F;
    }
    memcpy(PACKED(reader->block, packed_part, parts), reader->parts,
           sizeof(packed_part) * (size_t)reader->part_count);
    gltf_pack_nodes(reader);
    reader->done = gltf_pack_clips(reader);
    return 1.0F;
}

/// The box around the posed vertices, in the file's space.
static bool measure(gltf_reader *reader, int clip, tusi_box *box) {
    packed *block = reader->block;
    packed_bone *bones = GLTF_NEW(reader, packed_bone, (uint64_t)block->nodes.count);
    mat4 *joints = GLTF_NEW(reader, mat4, (uint64_t)block->joints.count);
    if (!bones || !joints) return false;
    block->scale = 1.0F;
    glm_vec3_zero(block->shift);
    packed_pose(block, &(packed_mix){.clips = {clip, PACKED_NONE}}, bones, joints);
    for (int i = 0; i < reader->part_count; i++) {
        const vertex *corner = PACKED(block, vertex, vertices) + reader->parts[i].first_vertex;
        for (int left = reader->parts[i].vertex_count; left > 0; left--, corner++) {
            vec3 place;
            packed_skin(corner, joints, place);
            if (!glm_vec3_isvalid(place)) return gltf_damaged(reader, "a position is not finite");
            glm_vec3_minv(box->min, place, box->min);
            glm_vec3_maxv(box->max, place, box->max);
        }
    }
    return true;
}

packed *gltf_finish(gltf_reader *reader, int clip) {
    tusi_box box = {{FLT_MAX, FLT_MAX, FLT_MAX}, {-FLT_MAX, -FLT_MAX, -FLT_MAX}};
    if (!reader->done || reader->refusal || !measure(reader, clip, &box)) return NULL;
    packed *block = reader->block;
    vec3 size;
    glm_vec3_sub(box.max, box.min, size);
    const float units = fmaxf(size[1] / FIGURE_HEIGHT, fmaxf(size[0], size[2]) / WIDEST);
    if (!(units > 1e-12F && units < 1e12F)) {
        gltf_refuse(reader, "empty", NULL);
        return NULL;
    }
    block->scale = 1.0F / units;
    for (int axis = 0; axis < 3; axis++) {
        // The file's own origin is the better pivot, unless it lies well away from the middle.
        const float middle = box.min[axis] + 0.5F * size[axis];
        const float pivot = axis == 1 ? box.min[1] : fabsf(middle) > size[axis] / 4 ? middle : 0.0F;
        block->shift[axis] = -pivot / units;
        block->bounds.min[axis] = (box.min[axis] - pivot) / units;
        block->bounds.max[axis] = (box.max[axis] - pivot) / units;
    }
    return block;
}
