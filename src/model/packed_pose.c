// Samples clips and turns them into joint matrices.
#include <string.h>

#include "model/packed.h"

#define LARGEST_ENTRY 1e18F // Of a joint's matrix. Its square is still a float.
#define LARGEST_WEIGHT 100.0F

static int width_of(int property) {
    return property == PACKED_ROTATION ? 4 : 3;
}

/// Mixes vectors linearly, and rotations along the shorter arc, not yet normalized.
static void blend(const float *from, const float *to, float share, int property, int width,
                  float *out) {
    float keep = 1.0F - share;
    if (property == PACKED_ROTATION) {
        float cosine = 0.0F;
        for (int i = 0; i < 4; i++) cosine += from[i] * to[i];
        if (fabsf(cosine) < 0.9995F) {
            const float angle = atan2f(sqrtf(1.0F - cosine * cosine), fabsf(cosine));
            keep = sinf(keep * angle) / sinf(angle);
            share = sinf(share * angle) / sinf(angle);
        }
        if (cosine < 0.0F) share = -share;
    }
    for (int i = 0; i < width; i++) out[i] = from[i] * keep + to[i] * share;
}

static void sample(const packed_channel *channel, const float *keys, float seconds, float *out) {
    const float *times = keys + channel->times;
    int before = 0;
    int after = channel->key_count - 1;
    if (seconds >= times[after]) before = after;
    while (after - before > 1) {
        const int middle = (before + after) / 2;
        *(times[middle] <= seconds ? &before : &after) = middle;
    }
    const float span = times[after] - times[before];
    const bool between = span > 0.0F && seconds > times[before] && channel->curve != PACKED_STEP;
    const float t = between ? (seconds - times[before]) / span : 0.0F;
    const int width = channel->width;
    const float *values = keys + channel->values;
    if (channel->curve != PACKED_CUBIC) {
        blend(values + before * width, values + after * width, t, channel->property, width, out);
        return;
    }
    const float *from = values + (3 * before + 1) * width;
    const float *to = values + (3 * after + 1) * width;
    for (int i = 0; i < width; i++) {
        const float slopes = (1.0F - t) * from[i + width] - t * to[i - width];
        out[i] = glm_lerp(from[i], to[i], glm_smooth(t)) + span * t * (1.0F - t) * slopes;
    }
}

void packed_compose(const float local[PACKED_LOCAL_SIZE], mat4 matrix) {
    versor rotation;
    memcpy(rotation, local + PACKED_ROTATION, sizeof rotation);
    glm_quat_normalize(rotation);
    glm_quat_mat4(rotation, matrix);
    for (int axis = 0; axis < 3; axis++) {
        glm_vec3_scale(matrix[axis], local[PACKED_SCALE + axis], matrix[axis]);
        matrix[3][axis] = local[PACKED_TRANSLATION + axis];
    }
}

/// Adds `share` of how far a channel takes its weights from their rest.
static void add_weights(const packed *block, const packed_channel *channel, float seconds,
                        float share, float *weights) {
    float sampled[PACKED_MAX_WEIGHTS];
    sample(channel, PACKED(block, float, keys), seconds, sampled);
    for (int i = 0; i < channel->width; i++) {
        const float change = sampled[i] - PACKED(block, float, weights)[channel->target + i];
        if (fabsf(change) < LARGEST_WEIGHT) weights[channel->target + i] += share * change;
    }
}

static void apply_clip(const packed *block, const packed_mix *mix, int side, packed_bone *bones,
                       float *weights) {
    for (int i = 0; i < block->nodes.count; i++) {
        const packed_node *node = &PACKED(block, packed_node, nodes)[i];
        memcpy(bones[i].local[side], node->local, sizeof node->local);
    }
    if (mix->clips[side] == PACKED_NONE) return;
    const packed_clip *clip = &PACKED(block, packed_clip, clips)[mix->clips[side]];
    const packed_channel *channel = PACKED(block, packed_channel, channels) + clip->first_channel;
    for (int i = 0; i < clip->channel_count; i++, channel++) {
        const float seconds = mix->seconds[side];
        if (channel->property == PACKED_WEIGHTS) {
            add_weights(block, channel, seconds, side ? mix->share : 1.0F - mix->share, weights);
        } else {
            sample(channel, PACKED(block, float, keys), seconds,
                   bones[channel->target].local[side] + channel->property);
        }
    }
}

/// From the file's space to the figure's.
static void place_world(const packed *block, const packed_mix *mix, mat4 world) {
    const float sine = sinf(mix->turn), cosine = cosf(mix->turn);
    mat4 turn = {{cosine, 0, -sine, 0}, {0, 1, 0, 0}, {sine, 0, cosine, 0}, {0, 0, 0, 1}};
    mat4 fit = GLM_MAT4_IDENTITY_INIT;
    for (int axis = 0; axis < 3; axis++) {
        fit[axis][axis] = block->scale;
        fit[3][axis] = block->shift[axis] + mix->offset[axis];
    }
    glm_mat4_mul(turn, fit, world);
}

void packed_pose(const packed *block, const packed_mix *mix, packed_bone *bones, mat4 *joints) {
    float *weights = (float *)(joints + block->joints.count);
    memset(weights, 0, sizeof(mat4) * (size_t)(packed_pose_size(block) - block->joints.count));
    for (int side = 0; side < 2; side++) apply_clip(block, mix, side, bones, weights);
    place_world(block, mix, bones[0].world);
    for (int i = 1; i < block->nodes.count; i++) {
        float local[PACKED_LOCAL_SIZE];
        for (int at = 0; at < PACKED_LOCAL_SIZE; at += width_of(at)) {
            blend(bones[i].local[0] + at, bones[i].local[1] + at, mix->share, at, width_of(at),
                  local + at);
        }
        mat4 matrix;
        packed_compose(local, matrix);
        const int parent = PACKED(block, packed_node, nodes)[i].parent;
        glm_mat4_mul(bones[parent].world, matrix, bones[i].world);
    }
    for (int i = 0; i < block->joints.count; i++) {
        packed_joint *joint = &PACKED(block, packed_joint, joints)[i];
        glm_mat4_mul(bones[joint->node].world, joint->inverse_bind, joints[i]);
        // Finite keys can still overflow down a chain. Such a joint collapses to a point.
        for (int entry = 0; entry < 16; entry++) {
            if (!(fabsf(joints[i][entry / 4][entry % 4]) < LARGEST_ENTRY)) glm_mat4_zero(joints[i]);
        }
        joints[i][3][3] = 1.0F;
    }
}

void packed_place(const packed *block, const packed_part *part, int index, mat4 *joints,
                  vec3 place) {
    const model_values *values = &part->surface.values;
    vertex *corner = PACKED(block, vertex, vertices) + part->first_vertex + index;
    vec4 *changes = PACKED(block, vec4, texels) + part->first_texel +
                    index * packed_texels_a_vertex(&part->surface) + (int)values->uv_texels;
    const float *weights = (float *)joints + (int)values->first_weight;
    vec3 morphed;
    glm_vec3_copy(corner->position, morphed);
    for (int i = 0; i < (int)values->target_count; i++)
        glm_vec3_muladds(changes[2 * i], weights[i], morphed);
    glm_vec3_zero(place);
    for (int i = 0; i < 4 && corner->weights[i]; i++) {
        vec3 moved;
        glm_mat4_mulv3(joints[corner->joints[i]], morphed, 1.0F, moved);
        glm_vec3_muladds(moved, (float)corner->weights[i] / 255.0F, place);
    }
}
