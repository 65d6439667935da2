// A vertex's position and normal, as morph targets change them. The weights at rest are baked into
// the vertex. Targets that a clip moves also go into the part's vertex table, for the shader to
// add.
#include "model/gltf/reader.h"

#define MOST_TEXELS (2 * GLTF_TABLE_TEXELS) // In all of a model's tables: 128 MB.
#define MOST_NODES (GLTF_MAX_PARTS / 4)     // Each makes draws of its own.

void gltf_plan_morphs(gltf_reader *reader, const cgltf_node *source, uint64_t vertex_count) {
    gltf_node *node = &reader->nodes[source - reader->file->nodes];
    if (!vertex_count) node->target_count = 0;
    if (!node->target_count) return;
    const uint64_t texels = vertex_count * (1 + 2 * (uint64_t)node->target_count);
    if (vertex_count > GLTF_TABLE_TEXELS || texels > GLTF_TABLE_TEXELS ||
        reader->morph_texels + texels > MOST_TEXELS ||
        reader->weight_count + node->target_count > PACKED_MAX_WEIGHTS ||
        reader->morph_nodes == MOST_NODES) {
        node->target_count = 0;
        gltf_omit(reader, "morphs");
        return;
    }
    node->first_weight = reader->weight_count;
    reader->weight_count += node->target_count;
    reader->morph_texels += texels;
    reader->morph_nodes++;
}

float gltf_rest_weight(const cgltf_node *node, size_t target) {
    const float *weights = node->weights_count ? node->weights : node->mesh->weights;
    const size_t count = node->weights_count ? node->weights_count : node->mesh->weights_count;
    return target < count && isfinite(weights[target]) ? weights[target] : 0.0F;
}

static bool take(gltf_reader *reader, const gltf_source *from, const cgltf_accessor *accessor,
                 gltf_values *values) {
    if (!gltf_values_of(reader, accessor, 3, values)) return false;
    return !accessor || values->count >= from->positions.count ||
           gltf_damaged(reader, "a morph target is shorter than the positions");
}

bool gltf_take_morphs(gltf_reader *reader, gltf_source *from) {
    const cgltf_node *node = from->piece->node;
    const cgltf_primitive *primitive = from->piece->primitive;
    const size_t played = (size_t)reader->nodes[node - reader->file->nodes].target_count;
    for (size_t i = 0;
         i < (played ? played : primitive->targets_count) && i < primitive->targets_count; i++) {
        const float weight = gltf_rest_weight(node, i);
        if (!played && weight == 0.0F) continue;
        const cgltf_morph_target *target = &primitive->targets[i];
        gltf_morph *made = &from->morphs[from->morph_count++];
        made->weight = weight;
        if (!gltf_spend(reader, target->attributes_count + 3 * from->piece->triangle_count) ||
            !take(reader, from, GLTF_ATTRIBUTE(target, position, 0), &made->positions) ||
            !take(reader, from, GLTF_ATTRIBUTE(target, normal, 0), &made->normals))
            return false;
    }
    return true;
}

/// Zero where a target has no such attribute.
static void read_change(const gltf_values *values, uint32_t index, vec3 change) {
    glm_vec3_zero(change);
    if (values->count) gltf_read(values, index, change);
}

/// A vertex's position, or with `normal` its normal, as the file has it with the weights at rest.
static bool read_at_rest(const gltf_source *from, uint32_t index, bool normal, vec3 out) {
    const bool finite = gltf_read(normal ? &from->normals : &from->positions, index, out);
    for (const gltf_morph *target = from->morphs; target < from->morphs + from->morph_count;
         target++) {
        if (target->weight == 0.0F) continue;
        vec3 change;
        read_change(normal ? &target->normals : &target->positions, index, change);
        glm_vec3_muladds(change, target->weight, out);
    }
    return finite;
}

bool gltf_source_position(const gltf_source *from, uint32_t index, vec3 place) {
    const bool finite = read_at_rest(from, index, false, place);
    glm_mat4_mulv3((vec4 *)from->transform, place, 1.0F, place);
    return finite && glm_vec3_isvalid(place);
}

/// How a target moves a vertex, within its anchor.
static void read_move(const gltf_source *from, const gltf_morph *target, uint32_t index,
                      vec3 move) {
    read_change(&target->positions, index, move);
    glm_mat4_mulv3((vec4 *)from->transform, move, 0.0F, move);
    if (!glm_vec3_isvalid(move)) glm_vec3_zero(move);
}

void gltf_face_normal(const gltf_source *from, gltf_triangle *face) {
    vec3 edges[2];
    for (int i = 0; i < 2; i++) glm_vec3_sub(face->places[i + 1], face->places[0], edges[i]);
    glm_vec3_cross(edges[from->mirrored], edges[!from->mirrored], face->normal);
    if (!gltf_normalize(face->normal)) glm_vec3_copy(GLM_YUP, face->normal);
}

/// Takes a normal of the file's into the anchor's space, by the cofactors, which suit any scale.
static bool transform_normal(const gltf_source *from, const vec3 given, vec3 normal) {
    vec4 *axes = (vec4 *)from->transform;
    glm_vec3_zero(normal);
    for (int axis = 0; axis < 3; axis++) {
        vec3 across;
        glm_vec3_cross(axes[(axis + 1) % 3], axes[(axis + 2) % 3], across);
        glm_vec3_muladds(across, from->mirrored ? -given[axis] : given[axis], normal);
    }
    return gltf_normalize(normal);
}

void gltf_source_normal(const gltf_source *from, const gltf_triangle *face, int corner,
                        vec3 normal) {
    vec3 given;
    if (!from->normals.count || !read_at_rest(from, face->indices[corner], true, given) ||
        !transform_normal(from, given, normal))
        glm_vec3_copy((float *)face->normal, normal);
}

/// The normal of a flat triangle, once a target has moved its corners.
static void flat_normal_under(const gltf_source *from, const gltf_morph *target, gltf_triangle face,
                              vec3 normal) {
    for (int i = 0; i < 3; i++) {
        vec3 move;
        read_move(from, target, face.indices[i], move);
        glm_vec3_add(face.places[i], move, face.places[i]);
    }
    gltf_face_normal(from, &face);
    glm_vec3_copy(face.normal, normal);
}

void gltf_pack_morphs(const gltf_source *from, const gltf_triangle *face, int corner,
                      vec4 *texels) {
    const uint32_t index = face->indices[corner];
    vec3 at_rest;
    vec3 given = {0};
    gltf_source_normal(from, face, corner, at_rest);
    if (from->normals.count) read_at_rest(from, index, true, given);
    for (size_t i = 0; i < from->morph_count; i++) {
        const gltf_morph *target = &from->morphs[i];
        read_move(from, target, index, texels[2 * i]);
        vec3 normal;
        if (from->normals.count) {
            vec3 changed;
            read_change(&target->normals, index, changed);
            glm_vec3_add(given, changed, changed);
            if (!transform_normal(from, changed, normal)) continue;
        } else {
            flat_normal_under(from, target, *face, normal);
        }
        glm_vec3_sub(normal, at_rest, texels[2 * i + 1]);
    }
}
