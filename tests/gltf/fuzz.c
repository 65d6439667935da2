// The libFuzzer target. Any bytes are either refused, or give a model that is safe to draw.
#include <stdlib.h>
#include <string.h>

#include "read.h"

// The renderer is not linked, and a material only points at these.
const shader shader_opaque, shader_mask, shader_transparent;

/// Touches what JavaScript would read, for AddressSanitizer to see.
static size_t touch(const gltf_reader *reader) {
    size_t sum = strlen(gltf_detail(reader));
    for (int i = 0; i < gltf_clip_count(reader); i++) sum += strlen(gltf_clip_name(reader, i));
    for (int i = 0; i < gltf_image_count(reader); i++) {
        const uint8_t *bytes = gltf_image_bytes(reader, i);
        if (gltf_image_uri(reader, i)) sum += strlen(gltf_image_uri(reader, i));
        for (size_t at = 0; at < gltf_image_size(reader, i); at++) sum += bytes[at];
    }
    return sum;
}

static void walk(packed *block) {
    arena memory = {0};
    model *figure = read_model(&memory, block);
    mat4 *joints = ARENA_NEW(&memory, mat4, figure->joint_count);
    packed_model_set_clips(figure, block->clips.count - 1,
                           block->clips.count > 1 ? 0 : PACKED_NONE);
    figure->pose(figure, &(gait){.speed = 0.2F, .cycle = 3.3F, .distance = 4.0F}, 0.7F, joints);
    read_check(figure, joints);
    arena_free(&memory);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    gltf_reader *reader = gltf_open(bytes, size);
    for (int i = 0; i < gltf_buffer_count(reader); i++) {
        if (gltf_buffer_uri(reader, i)) gltf_supply(reader, i, bytes, size);
    }
    packed *block = read_block(reader, 0);
    if (!block == !gltf_refusal(reader) || touch(reader) == SIZE_MAX) abort();
    if (block) walk(block);
    gltf_close(reader);
    return 0;
}
