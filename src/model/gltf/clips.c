// Animations of nodes and of their morph weights.
#include "model/gltf/reader.h"

static bool is_cubic(const cgltf_animation_sampler *sampler) {
    return sampler->interpolation == cgltf_interpolation_type_cubic_spline;
}

/// How many weights a channel moves. 0 if its node has no targets, or its keys do not fit them.
static int weights_of(const cgltf_animation_channel *channel) {
    const cgltf_mesh *shape = channel->target_node->mesh;
    const cgltf_animation_sampler *sampler = channel->sampler;
    const uint64_t count = shape && shape->primitives_count ? shape->primitives->targets_count : 0;
    const uint64_t needed = count * sampler->input->count * (is_cubic(sampler) ? 3 : 1);
    const bool fits =
        sampler->output->type == cgltf_type_scalar && sampler->output->count >= needed;
    return fits && count <= PACKED_MAX_WEIGHTS ? (int)count : 0;
}

/// A channel's packed property, or -1 if it is left out.
static int property_of(const cgltf_animation_channel *channel) {
    static const int properties[] = {-1, PACKED_TRANSLATION, PACKED_ROTATION, PACKED_SCALE,
                                     PACKED_WEIGHTS};
    if (!channel->target_node || !channel->sampler->input->count) return -1;
    const int property = properties[channel->target_path];
    return property == PACKED_WEIGHTS && !weights_of(channel) ? -1 : property;
}

static gltf_node *node_of(const gltf_reader *reader, const cgltf_animation_channel *channel) {
    return &reader->nodes[channel->target_node - reader->file->nodes];
}

static int32_t *start_of(const gltf_reader *reader, const cgltf_accessor *accessor) {
    return &reader->key_starts[accessor - reader->file->accessors];
}

/// Of an element of its output.
static uint32_t width_of(const cgltf_animation_channel *channel) {
    if (property_of(channel) == PACKED_WEIGHTS) return 1;
    return property_of(channel) == PACKED_ROTATION ? 4 : 3;
}

static bool count_keys(gltf_reader *reader, const cgltf_accessor *accessor, uint32_t width,
                       uint64_t *keys) {
    gltf_values values;
    if (!gltf_values_of(reader, accessor, width, &values)) return false;
    if (!*start_of(reader, accessor)) *keys += (uint64_t)values.count * width;
    *start_of(reader, accessor) = -1;
    return true;
}

bool gltf_plan_clips(gltf_reader *reader, uint64_t *channels, uint64_t *keys) {
    for (size_t clip = 0; clip < reader->file->animations_count; clip++) {
        const cgltf_animation *animation = &reader->file->animations[clip];
        for (size_t i = 0; i < animation->channels_count; i++) {
            const cgltf_animation_channel *channel = &animation->channels[i];
            const cgltf_animation_sampler *sampler = channel->sampler;
            if (property_of(channel) < 0) {
                if (channel->target_path == cgltf_animation_path_type_weights)
                    gltf_omit(reader, "morphs");
                continue;
            }
            if (!count_keys(reader, sampler->input, 1, keys) ||
                !count_keys(reader, sampler->output, width_of(channel), keys))
                return false;
            if (sampler->output->count < sampler->input->count * (is_cubic(sampler) ? 3 : 1))
                return gltf_damaged(reader, "an animation has fewer values than times");
            if (property_of(channel) == PACKED_WEIGHTS)
                node_of(reader, channel)->target_count = weights_of(channel);
            else
                node_of(reader, channel)->animated = true;
            ++*channels;
        }
    }
    return gltf_spend(reader, *keys);
}

/// Copies an accessor into the block's keys, once however many channels use it.
static bool pack_keys(gltf_reader *reader, const cgltf_accessor *accessor, uint32_t width,
                      int32_t *first) {
    int32_t *start = start_of(reader, accessor);
    if (*start < 0) {
        packed *block = reader->block;
        gltf_values values;
        if (!gltf_values_of(reader, accessor, width, &values)) return false;
        *start = block->keys.count + 1;
        for (uint32_t i = 0; i < values.count; i++, block->keys.count += (int32_t)width) {
            if (!gltf_read(&values, i, PACKED(block, float, keys) + block->keys.count))
                return gltf_damaged(reader, "an animation key is not finite");
        }
    }
    *first = *start - 1;
    return true;
}

/// Notes how far a channel takes its node's weights from their rest.
static bool measure_weights(gltf_reader *reader, const packed_channel *channel, gltf_node *node) {
    if (!gltf_spend(reader, (uint64_t)channel->key_count * (uint64_t)channel->width)) return false;
    const float *rest = PACKED(reader->block, float, weights) + channel->target;
    for (int key = 0; key < channel->key_count; key++) {
        const int row = channel->curve == PACKED_CUBIC ? 3 * key + 1 : key;
        const float *weights =
            PACKED(reader->block, float, keys) + channel->values + row * channel->width;
        float sum = 0.0F;
        for (int i = 0; i < channel->width; i++) sum += fabsf(weights[i] - rest[i]);
        node->weight_reach = fmaxf(node->weight_reach, sum);
    }
    return true;
}

bool gltf_pack_clips(gltf_reader *reader) {
    static const packed_curve curves[] = {[cgltf_interpolation_type_linear] = PACKED_LINEAR,
                                          [cgltf_interpolation_type_step] = PACKED_STEP,
                                          [cgltf_interpolation_type_cubic_spline] = PACKED_CUBIC};
    packed *block = reader->block;
    for (; block->clips.count < gltf_clip_count(reader); block->clips.count++) {
        const cgltf_animation *animation = &reader->file->animations[block->clips.count];
        packed_clip *clip = &PACKED(block, packed_clip, clips)[block->clips.count];
        clip->first_channel = block->channels.count;
        for (size_t i = 0; i < animation->channels_count; i++) {
            const cgltf_animation_channel *channel = &animation->channels[i];
            const cgltf_animation_sampler *sampler = channel->sampler;
            if (property_of(channel) < 0) continue;
            gltf_node *node = node_of(reader, channel);
            const bool morphs = property_of(channel) == PACKED_WEIGHTS;
            packed_channel made = {.target = morphs ? node->first_weight : node->slot,
                                   .width =
                                       morphs ? node->target_count : (int32_t)width_of(channel),
                                   .property = property_of(channel),
                                   .curve = curves[sampler->interpolation],
                                   .key_count = (int32_t)sampler->input->count};
            if (!pack_keys(reader, sampler->input, 1, &made.times)) return false;
            const float last = PACKED(block, float, keys)[made.times + made.key_count - 1];
            clip->duration = fmaxf(clip->duration, last);
            if (morphs ? !node->target_count : !node->slot) continue;
            if (!pack_keys(reader, sampler->output, width_of(channel), &made.values)) return false;
            if (morphs && !measure_weights(reader, &made, node)) return false;
            PACKED(block, packed_channel, channels)[block->channels.count++] = made;
            clip->channel_count++;
        }
    }
    return true;
}

int gltf_clip_count(const gltf_reader *reader) {
    return reader->refusal ? 0 : (int)reader->file->animations_count;
}

const char *gltf_clip_name(const gltf_reader *reader, int clip) {
    const char *name = reader->file->animations[clip].name;
    return name ? name : "";
}
