// A loaded model as one block of bytes with no pointers in it, so that it can be copied from the
// module that reads glTF into each module that draws. The reader has checked every index in it.
#ifndef TUSI_MODEL_PACKED_H
#define TUSI_MODEL_PACKED_H

#include "model/model.h"

#define PACKED_NONE (-1) ///< No clip, or no image.

/// An array within the block.
typedef struct packed_array {
    uint32_t offset; ///< Bytes from the start of the block, a multiple of 16.
    int32_t count;
} packed_array;

#define PACKED(block, type, array) ((type *)((char *)(block) + (block)->array.offset))

/// Where each of a node's properties starts in its `local` values.
enum { PACKED_ROTATION = 0, PACKED_TRANSLATION = 4, PACKED_SCALE = 7, PACKED_LOCAL_SIZE = 10 };

/// Parents come before their children. Node 0 stands for the world.
typedef struct packed_node {
    int32_t parent;
    float local[PACKED_LOCAL_SIZE];
} packed_node;

typedef struct packed_joint {
    mat4 inverse_bind;

    int32_t node;
} packed_joint;

typedef enum packed_curve { PACKED_LINEAR, PACKED_STEP, PACKED_CUBIC } packed_curve;

typedef struct packed_channel {
    int32_t node, property; ///< PACKED_ROTATION, PACKED_TRANSLATION or PACKED_SCALE.
    int32_t curve;
    int32_t key_count;
    int32_t times, values; ///< Indices into `keys`. A cubic key is in-tangent, value, out-tangent.
} packed_channel;

typedef struct packed_clip {
    int32_t first_channel, channel_count;
    float duration;
} packed_clip;

/// What sets one draw apart from the next. Colour, roughness and metal are in the vertices.
typedef struct packed_surface {
    int32_t image, wrap[2], blocky;
    int32_t domain, two_sided, unlit;
    float cutoff;
} packed_surface;

typedef struct packed_part {
    packed_surface surface;
    int32_t first_vertex, vertex_count;
    int32_t first_index, index_count; ///< Its indices count from `first_vertex`.
} packed_part;

typedef struct packed {
    uint32_t size; ///< Of the whole block. JavaScript reads it, so it stays first.
    packed_array nodes, joints, clips, channels, keys, parts, vertices, indices;
    float scale, shift[3]; ///< From the file's space to the standing figure's.
    tusi_box bounds;       ///< Snug around the standing figure.
} packed;

/// Scratch space for posing, one for each node.
typedef struct packed_bone {
    mat4 world;
    float local[2][PACKED_LOCAL_SIZE];
} packed_bone;

/// Two clips, each at its own time, and how they mix.
typedef struct packed_mix {
    int clips[2]; ///< PACKED_NONE is the rest pose.
    float seconds[2];
    float share; ///< Of the second clip.
    vec3 offset; ///< Metres, added last.
} packed_mix;

/// Writes one matrix for each joint, from the mesh's space to the figure's.
void packed_pose(const packed *block, const packed_mix *mix, packed_bone *bones, mat4 *joints);

/// The matrix of a node's `local` values.
void packed_compose(const float local[PACKED_LOCAL_SIZE], mat4 matrix);

/// Where a vertex lies in a pose.
void packed_skin(const vertex *corner, mat4 *joints, vec3 place);

/// A model that draws from `block` and `images`, which must outlive it. It stands in the rest pose
/// until it is given clips.
model *packed_model_create(arena *memory, packed *block, const image *const *images);

/// With no idle clip it stands in the first pose of its walk, and with no walk it glides in idle.
void packed_model_set_clips(model *figure, int walk, int idle);

#endif
