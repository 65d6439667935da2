// What the files of the glTF reader share. A function that returns false or NULL has refused.
//
// cgltf_validate() is not used: its sums wrap on wasm32, its search for cycles is quadratic, and it
// refuses faults in data that is never read. Instead each thing is checked where it is first used.
#ifndef TUSI_MODEL_GLTF_READER_H
#define TUSI_MODEL_GLTF_READER_H

#include <cgltf.h>

#include "model/gltf/gltf.h"

#define GLTF_TEXT(text) #text
#define GLTF_LIMIT(number) GLTF_TEXT(number)

typedef struct gltf_span {
    const uint8_t *bytes;
    size_t size;
} gltf_span;

/// An accessor whose every element is known to lie within its buffer. A count of 0 is none.
typedef struct gltf_values {
    const uint8_t *dense, *sparse_indices, *sparse_values;
    uint32_t count, sparse_count, stride, width;
    cgltf_component_type type, sparse_type;
    bool normalized;
} gltf_values;

/// What is worked out about each of the file's nodes.
typedef struct gltf_node {
    mat4 from_anchor; ///< Its transform within `anchor`.
    float local[PACKED_LOCAL_SIZE];
    struct gltf_node *parent;
    struct gltf_node *anchor; ///< The nearest that a clip moves: itself, an ancestor, or the world.
    int last_joint;           ///< One more than the index of its latest joint.
    int slot;                 ///< Its index in the block, or 0 if nothing needs it.
    bool animated, shown, mirrored;
} gltf_node;

typedef struct gltf_joint {
    gltf_node *node;
    int earlier; ///< Like `last_joint`, for the same node with another inverse bind matrix.
    bool mirrored;
} gltf_joint;

/// One primitive under one node.
typedef struct gltf_piece {
    const cgltf_node *node;
    const cgltf_primitive *primitive;
    uint32_t triangle_count;
    int part;
} gltf_piece;

/// A material, as it is baked into vertices.
typedef struct gltf_paint {
    vec4 color;
    uint8_t roughness, metal, glow;
    bool opaque;
    int uv_set;
    float uv_transform[2][3];
} gltf_paint;

struct gltf_reader {
    const char *refusal, *detail;
    struct gltf_allocation *allocations;
    uint64_t allocated, work;
    cgltf_options options;
    cgltf_data *file;
    packed *block;

    gltf_node *nodes; ///< The file's, and then the world.
    int *node_order;  ///< Parents first.
    gltf_joint joints[GLTF_MAX_JOINTS];
    uint16_t **skin_joints; ///< For each skin and each of its joints, one more than our index.
    int32_t *key_starts;    ///< For each accessor, one more than where its keys were put.

    packed_part parts[GLTF_MAX_PARTS];
    const cgltf_image *images[GLTF_MAX_PARTS];
    gltf_span image_spans[GLTF_MAX_PARTS];
    int part_count, image_count;

    gltf_piece *pieces;
    int piece_count, next_piece;
    struct gltf_source *source; ///< The piece that is being packed.
    uint32_t triangle_count, triangles_done;
    /// For each vertex of a piece, one more than its latest place among the block's vertices.
    uint32_t *placed;
    bool done;
};

// budget.c

/// Keeps the first refusal, and returns false.
bool gltf_refuse(gltf_reader *reader, const char *refusal, const char *detail);
bool gltf_damaged(gltf_reader *reader, const char *detail);

/// Zeroed, and freed with the reader.
void *gltf_alloc(gltf_reader *reader, uint64_t count, size_t size);
void gltf_free(gltf_reader *reader, void *memory);
#define GLTF_NEW(reader, type, count) ((type *)gltf_alloc(reader, count, sizeof(type)))

/// Counts work that a small file could multiply by referring to the same data again and again.
bool gltf_spend(gltf_reader *reader, uint64_t work);

// open.c

/// Decodes a URI that starts with "data:".
bool gltf_decode_data(gltf_reader *reader, char *uri, gltf_span *span);
bool gltf_is_data(const char *uri);

// values.c

bool gltf_view(gltf_reader *reader, const cgltf_buffer_view *view, gltf_span *span);

/// Checks an accessor that should have `width` components. NULL gives no values.
bool gltf_values_of(gltf_reader *reader, const cgltf_accessor *accessor, uint32_t width,
                    gltf_values *values);

/// Writes `values->width` numbers. One that is not finite becomes 0, and the result is false.
bool gltf_read(const gltf_values *values, uint32_t index, float *out);
uint32_t gltf_read_index(const gltf_values *values, uint32_t index);

/// NULL if it has none.
const cgltf_accessor *gltf_attribute(const cgltf_attribute *attributes, size_t count,
                                     cgltf_attribute_type type, int set);

#define GLTF_ATTRIBUTE(owner, name, set)                                                           \
    gltf_attribute((owner)->attributes, (owner)->attributes_count, cgltf_attribute_type_##name, set)

// rig.c

bool gltf_plan_nodes(gltf_reader *reader);

/// The joint that carries an unskinned mesh, or the one for a skin's `index`. Negative if refused.
int gltf_rigid_joint(gltf_reader *reader, const gltf_node *node);
int gltf_skin_joint(gltf_reader *reader, const cgltf_skin *skin, float index);

/// Writes the nodes that the joints hang from.
void gltf_pack_nodes(gltf_reader *reader);

// clips.c

/// Marks the animated nodes, and counts the most channels and keys that the clips can need.
bool gltf_plan_clips(gltf_reader *reader, uint64_t *channels, uint64_t *keys);
bool gltf_pack_clips(gltf_reader *reader);

// materials.c

/// The part that a primitive is drawn in, made if it is the first of its kind. Negative if refused.
int gltf_part_for(gltf_reader *reader, const cgltf_material *source);
gltf_paint gltf_paint_of(const cgltf_material *source);
void gltf_paint_vertex(const gltf_paint *paint, const vec4 color, const vec2 uv, vertex *corner);

// geometry.c

/// Packs at most `most` more triangles of the next piece, and moves on if that ends it.
bool gltf_pack_triangles(gltf_reader *reader, uint32_t most);

#endif
