#include "read.h"

#include <stdio.h>
#include <stdlib.h>

#define REQUIRE(fact) ((fact) ? (void)0 : (fputs("not so: " #fact "\n", stderr), abort()))

packed *read_block(gltf_reader *reader, int clip) {
    for (float share = 0.0F; share < 1.0F;) {
        const float before = share;
        share = gltf_step(reader);
        REQUIRE(share > before);
    }
    return gltf_finish(reader, clip < gltf_clip_count(reader) ? clip : PACKED_NONE);
}

model *read_model(arena *memory, packed *block) {
    static const image white = {1, 1, (const uint8_t *)"\xff\xff\xff\xff"};
    const image *images[GLTF_MAX_PARTS];
    for (int i = 0; i < GLTF_MAX_PARTS; i++) images[i] = &white;
    return packed_model_create(memory, block, images);
}

static void check_vertex(const model *figure, const vertex *corner) {
    REQUIRE(glm_vec3_isvalid((float *)corner->position));
    REQUIRE(isfinite(corner->uv[0]) && isfinite(corner->uv[1]));
    REQUIRE(corner->normal[0] || corner->normal[1] || corner->normal[2]);
    int total = 0;
    for (int i = 0; i < 4; i++) {
        REQUIRE(corner->joints[i] < figure->joint_count);
        REQUIRE(i == 0 || corner->weights[i] <= corner->weights[i - 1]);
        total += corner->weights[i];
    }
    REQUIRE(total == 255);
}

void read_check(const model *figure, mat4 *joints) {
    REQUIRE(figure->part_count > 0 && figure->joint_count > 0);
    REQUIRE(figure->bounds.min[1] == 0.0F && figure->bounds.max[1] < FIGURE_HEIGHT + 1e-3F);
    for (int i = 0; i < figure->joint_count; i++) {
        for (int column = 0; column < 4; column++) REQUIRE(glm_vec4_isvalid(joints[i][column]));
    }
    for (int part = 0; part < figure->part_count; part++) {
        mesh *shape = figure->parts[part].mesh;
        REQUIRE(shape->index_count > 0 && shape->index_count % 3 == 0);
        REQUIRE(glm_vec3_isvalid(shape->bounds.min) && glm_vec3_isvalid(shape->bounds.max));
        for (int i = 0; i < shape->index_count; i++)
            REQUIRE(shape->indices[i] < (uint32_t)shape->vertex_count);
        for (int i = 0; i < shape->vertex_count; i++) check_vertex(figure, &shape->vertices[i]);
    }
}
