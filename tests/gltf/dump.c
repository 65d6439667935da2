// Reads a model from standard input, and prints as JSON its refusal, or its triangles in one pose.
// Usage: gltf_dump FIT_CLIP CLIP SECONDS, where -1 is no clip.
#include <stdio.h>
#include <stdlib.h>

#include "read.h"

enum { MOST_BYTES = 16 << 20 };

static void print_numbers(const char *name, const float *numbers, int count) {
    printf("\"%s\":[", name);
    for (int i = 0; i < count; i++) printf("%s%.7g", i ? "," : "", numbers[i]);
    printf("],");
}

static void print_corner(const vertex *corner, mat4 *joints) {
    vec3 place;
    vec3 tip;
    packed_skin(corner, joints, place);
    vertex moved = *corner;
    const float step = fmaxf(glm_vec3_norm(moved.position), 1.0F);
    for (int axis = 0; axis < 3; axis++)
        moved.position[axis] += (float)corner->normal[axis] / 127.0F * step;
    packed_skin(&moved, joints, tip);
    glm_vec3_sub(tip, place, tip);
    glm_vec3_normalize(tip);
    const uint8_t *color = corner->color;
    printf("{");
    print_numbers("position", place, 3);
    print_numbers("normal", tip, 3);
    print_numbers("uv", corner->uv, 2);
    printf("\"color\":[%d,%d,%d,%d],\"glow\":%d}", color[0], color[1], color[2], color[3],
           corner->glow);
}

static void print_model(packed *block, const packed_mix *mix) {
    arena memory = {0};
    const model *figure = read_model(&memory, block);
    mat4 *joints = ARENA_NEW(&memory, mat4, figure->joint_count);
    packed_pose(block, mix, ARENA_NEW(&memory, packed_bone, block->nodes.count), joints);
    read_check(figure, joints);
    printf("{\"joints\":%d,\"scale\":%.9g,", figure->joint_count, block->scale);
    print_numbers("shift", block->shift, 3);
    printf("\"parts\":[");
    for (int part = 0; part < figure->part_count; part++) {
        const mesh *shape = figure->parts[part].mesh;
        const material *look = figure->parts[part].material;
        printf("%s{\"domain\":%d,\"cutoff\":%g,\"twoSided\":%d,\"unlit\":%d,", part ? "," : "",
               look->shader->domain, look->cutoff, look->two_sided, look->unlit);
        if (look->texture) {
            printf("\"texture\":{\"wrap\":[%d,%d],\"blocky\":%d},", look->texture->wrap[0],
                   look->texture->wrap[1], look->texture->blocky);
        }
        printf("\"vertices\":%d,\"corners\":[", shape->vertex_count);
        for (int i = 0; i < shape->index_count; i++) {
            if (i) printf(",");
            print_corner(&shape->vertices[shape->indices[i]], joints);
        }
        printf("]}");
    }
    printf("]}");
    arena_free(&memory);
}

int main(int count, char **arguments) {
    if (count != 4) return 2;
    uint8_t *room = malloc(MOST_BYTES);
    const size_t size = fread(room, 1, MOST_BYTES, stdin);
    uint8_t *bytes = realloc(room, size ? size : 1); // Snug, so that an overrun is caught.
    if (!bytes) abort();
    gltf_reader *reader = gltf_open(bytes, size);
    packed *block = read_block(reader, (int)strtol(arguments[1], NULL, 10));
    const packed_mix mix = {.clips = {(int)strtol(arguments[2], NULL, 10), PACKED_NONE},
                            .seconds = {strtof(arguments[3], NULL)}};
    if (block)
        print_model(block, &mix);
    else
        printf("{\"refusal\":\"%s\",\"detail\":\"%s\"}", gltf_refusal(reader), gltf_detail(reader));
    gltf_close(reader);
    free(bytes);
    return 0;
}
