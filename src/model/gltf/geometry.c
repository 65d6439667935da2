// Turns primitives into indexed, skinned triangles. A vertex is made when a triangle first uses it,
// so primitives that share one large vertex buffer cost only what each of them draws.
#include "model/gltf/reader.h"

enum { WEIGHT_SETS = 2, MOST_WEIGHTS = 4 * WEIGHT_SETS };

/// A morph target that the file's default weights turn on.
typedef struct morph {
    gltf_values positions, normals;
    float weight;
} morph;

typedef struct gltf_source {
    mat4 transform; ///< Baked into the vertices.
    const gltf_piece *piece;
    gltf_values indices, positions, normals, uvs, colors, joints[WEIGHT_SETS], weights[WEIGHT_SETS];
    gltf_paint paint;
    const cgltf_skin *skin;
    int rigid_joint;       ///< For a piece with no skin.
    bool mirrored;         ///< By `transform`.
    uint32_t first_vertex; ///< In the block.
    uint32_t next_triangle;
    size_t morph_count;
    morph morphs[];
} source;

static bool take(gltf_reader *reader, const source *from, const cgltf_accessor *accessor,
                 uint32_t width, gltf_values *values) {
    if (!gltf_values_of(reader, accessor, width, values)) return false;
    return !accessor || values->count >= from->positions.count ||
           gltf_damaged(reader, "an attribute is shorter than the positions");
}

static bool take_morphs(gltf_reader *reader, source *from) {
    const cgltf_node *node = from->piece->node;
    const cgltf_primitive *primitive = from->piece->primitive;
    const float *weights = node->weights_count ? node->weights : node->mesh->weights;
    const size_t count = node->weights_count ? node->weights_count : node->mesh->weights_count;
    for (size_t i = 0; i < count && i < primitive->targets_count; i++) {
        if (weights[i] == 0.0F) continue;
        const cgltf_morph_target *target = &primitive->targets[i];
        morph *made = &from->morphs[from->morph_count++];
        made->weight = weights[i];
        if (!gltf_spend(reader, target->attributes_count + 3 * from->piece->triangle_count) ||
            !take(reader, from, GLTF_ATTRIBUTE(target, position, 0), 3, &made->positions) ||
            !take(reader, from, GLTF_ATTRIBUTE(target, normal, 0), 3, &made->normals))
            return false;
    }
    return true;
}

/// The spec has a skinned mesh ignore its own node's transform.
static bool take_skin(gltf_reader *reader, source *from) {
    const cgltf_primitive *primitive = from->piece->primitive;
    const cgltf_node *owner = from->piece->node;
    for (int set = 0; set < WEIGHT_SETS && owner->skin; set++) {
        const cgltf_accessor *joints = GLTF_ATTRIBUTE(primitive, joints, set);
        const cgltf_accessor *weights = GLTF_ATTRIBUTE(primitive, weights, set);
        if (!joints || !weights) break;
        if (!take(reader, from, joints, 4, &from->joints[set]) ||
            !take(reader, from, weights, 4, &from->weights[set]))
            return false;
        from->skin = owner->skin;
    }
    glm_mat4_identity(from->transform);
    if (from->skin) return true;
    gltf_node *node = &reader->nodes[owner - reader->file->nodes];
    glm_mat4_copy(node->from_anchor, from->transform);
    from->mirrored = node->mirrored != node->anchor->mirrored;
    from->rigid_joint = gltf_rigid_joint(reader, node);
    return from->rigid_joint >= 0;
}

static bool begin_piece(gltf_reader *reader, const gltf_piece *piece) {
    const cgltf_primitive *primitive = piece->primitive;
    if (!gltf_spend(reader, primitive->targets_count * sizeof(morph))) return false;
    source *from = gltf_alloc(reader, sizeof(source) + primitive->targets_count * sizeof(morph), 1);
    if (!from) return false;
    reader->source = from;
    const packed_part *part = &reader->parts[piece->part];
    from->piece = piece;
    from->paint = gltf_paint_of(primitive->material);
    from->first_vertex = (uint32_t)(part->first_vertex + part->vertex_count);
    const cgltf_accessor *colors = GLTF_ATTRIBUTE(primitive, color, 0);
    return gltf_values_of(reader, primitive->indices, 1, &from->indices) &&
           take(reader, from, GLTF_ATTRIBUTE(primitive, position, 0), 3, &from->positions) &&
           take(reader, from, GLTF_ATTRIBUTE(primitive, normal, 0), 3, &from->normals) &&
           take(reader, from, GLTF_ATTRIBUTE(primitive, texcoord, from->paint.uv_set), 2,
                &from->uvs) &&
           take(reader, from, colors, colors && colors->type == cgltf_type_vec3 ? 3 : 4,
                &from->colors) &&
           take_morphs(reader, from) && take_skin(reader, from);
}

/// A vertex's position, or with `normal` its normal, after morphing.
static bool read_morphed(const source *from, uint32_t index, bool normal, vec3 out) {
    const bool finite = gltf_read(normal ? &from->normals : &from->positions, index, out);
    for (size_t i = 0; i < from->morph_count; i++) {
        const gltf_values *values = normal ? &from->morphs[i].normals : &from->morphs[i].positions;
        vec3 change;
        if (values->count && gltf_read(values, index, change))
            glm_vec3_muladds(change, from->morphs[i].weight, out);
    }
    return finite;
}

/// False for a vector with no direction. It copes with any size that a float can hold.
static bool normalize(vec3 direction) {
    const float largest =
        fmaxf(fabsf(direction[0]), fmaxf(fabsf(direction[1]), fabsf(direction[2])));
    if (largest == 0.0F || !glm_vec3_isvalid(direction)) return false;
    glm_vec3_divs(direction, largest, direction);
    glm_vec3_normalize(direction);
    return true;
}

static void set_normal(source *from, uint32_t index, vec3 face, vertex *corner) {
    vec3 normal = {0};
    vec3 given;
    if (from->normals.count && read_morphed(from, index, true, given)) {
        for (int axis = 0; axis < 3; axis++) { // By the cofactors, which suit any scale.
            vec3 across;
            glm_vec3_cross(from->transform[(axis + 1) % 3], from->transform[(axis + 2) % 3],
                           across);
            glm_vec3_muladds(across, from->mirrored ? -given[axis] : given[axis], normal);
        }
    }
    if (!normalize(normal)) glm_vec3_copy(face, normal);
    // Any tangent will do, since a loaded model has no relief.
    vec3 tangent;
    glm_vec3_crossn(normal, fabsf(normal[1]) < 0.9F ? GLM_YUP : GLM_XUP, tangent);
    for (int axis = 0; axis < 3; axis++) {
        corner->normal[axis] = (int8_t)roundf(normal[axis] * 127.0F);
        corner->tangent[axis] = (int8_t)roundf(tangent[axis] * 127.0F);
    }
    corner->tangent[3] = 127;
}

/// Keeps the four heaviest joints. A vertex with no weight at all follows its first joint.
static bool set_joints(gltf_reader *reader, const source *from, uint32_t index, vertex *corner) {
    float joints[MOST_WEIGHTS] = {0};
    float weights[MOST_WEIGHTS] = {0};
    for (int set = 0; set < WEIGHT_SETS && from->joints[set].count; set++) {
        gltf_read(&from->joints[set], index, joints + 4 * set);
        gltf_read(&from->weights[set], index, weights + 4 * set);
    }
    int order[4];
    double kept[4];
    double total = 0;
    for (int i = 0; i < 4; i++) {
        order[i] = 0;
        for (int other = 1; other < MOST_WEIGHTS; other++) {
            if (weights[other] > weights[order[i]]) order[i] = other;
        }
        total += kept[i] = fmaxf(weights[order[i]], 0.0F);
        weights[order[i]] = 0.0F;
    }
    // To the nearest 255th, or else downward, if that would leave the first no longer the heaviest.
    for (int halves = 1; halves == 1 || corner->weights[0] < corner->weights[1]; halves--) {
        corner->weights[0] = 255;
        for (int i = 1; i < 4 && kept[i] > 0; i++) {
            corner->weights[i] = (uint8_t)(kept[i] / total * 255 + 0.5 * halves);
            corner->weights[0] -= corner->weights[i];
        }
    }
    for (int i = 0; i < 4 && corner->weights[i]; i++) {
        const int joint =
            from->skin ? gltf_skin_joint(reader, from->skin, joints[order[i]]) : from->rigid_joint;
        if (joint < 0) return false;
        corner->joints[i] = (uint16_t)joint;
    }
    return true;
}

static bool make_vertex(gltf_reader *reader, source *from, uint32_t index, vec3 face,
                        vertex *corner) {
    vec4 color = {1, 1, 1, 1};
    vec2 uv = {0};
    if (from->colors.count) gltf_read(&from->colors, index, color);
    if (from->uvs.count) gltf_read(&from->uvs, index, uv);
    gltf_paint_vertex(&from->paint, color, uv, corner);
    set_normal(from, index, face, corner);
    return set_joints(reader, from, index, corner);
}

/// Which element of a list, strip or fan is this corner of this triangle.
static uint32_t element_of(cgltf_primitive_type type, uint32_t triangle, uint32_t corner) {
    if (type == cgltf_primitive_type_triangles) return 3 * triangle + corner;
    if (type == cgltf_primitive_type_triangle_fan) return corner ? triangle + corner : 0;
    return triangle + (triangle % 2 && corner ? 3 - corner : corner);
}

static bool add_triangle(gltf_reader *reader, source *from, uint32_t triangle) {
    uint32_t indices[3];
    vec3 places[3];
    for (uint32_t i = 0; i < 3; i++) {
        const uint32_t element = element_of(from->piece->primitive->type, triangle, i);
        indices[i] = from->indices.count ? gltf_read_index(&from->indices, element) : element;
        if (indices[i] >= from->positions.count)
            return gltf_damaged(reader, "an index refers to a vertex that its mesh lacks");
        const bool finite = read_morphed(from, indices[i], false, places[i]);
        glm_mat4_mulv3(from->transform, places[i], 1.0F, places[i]);
        if (!finite || !glm_vec3_isvalid(places[i]))
            return gltf_damaged(reader, "a position is not finite");
    }
    vec3 edges[2];
    vec3 face;
    for (int i = 0; i < 2; i++) glm_vec3_sub(places[i + 1], places[0], edges[i]);
    glm_vec3_cross(edges[from->mirrored], edges[!from->mirrored], face);
    if (!normalize(face)) glm_vec3_copy(GLM_YUP, face);

    packed_part *part = &reader->parts[from->piece->part];
    vertex *vertices = PACKED(reader->block, vertex, vertices);
    uint32_t made[3];
    for (int i = 0; i < 3; i++) {
        // A place from an earlier piece lies outside this one's range, since no two ranges overlap.
        const uint32_t next = (uint32_t)(part->first_vertex + part->vertex_count);
        uint32_t *placed = &reader->placed[indices[i]];
        if (!from->normals.count || *placed <= from->first_vertex || *placed > next) {
            glm_vec3_copy(places[i], vertices[next].position);
            if (!make_vertex(reader, from, indices[i], face, &vertices[next])) return false;
            *placed = next + 1;
            part->vertex_count++;
        }
        made[i] = *placed - 1;
    }
    const bool flip = from->mirrored != reader->joints[vertices[made[0]].joints[0]].mirrored;
    uint32_t *out = PACKED(reader->block, uint32_t, indices) + part->first_index;
    for (int i = 0; i < 3; i++)
        out[part->index_count++] = made[flip && i ? 3 - i : i] - (uint32_t)part->first_vertex;
    return true;
}

bool gltf_pack_triangles(gltf_reader *reader, uint32_t most) {
    const gltf_piece *piece = &reader->pieces[reader->next_piece];
    if (!reader->source && !begin_piece(reader, piece)) return false;
    source *from = reader->source;
    for (; most && from->next_triangle < piece->triangle_count; most--, reader->triangles_done++) {
        if (!add_triangle(reader, from, from->next_triangle++)) return false;
    }
    if (from->next_triangle == piece->triangle_count) {
        gltf_free(reader, from);
        reader->source = NULL;
        reader->next_piece++;
    }
    return true;
}
