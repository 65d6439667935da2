// Solids made in code face outward, mirrored or not. One that faces inward is culled.
#include "check.h"

#include "model/shapes.h"

/// For a convex solid around `inside`: both the winding and the normals point away from it.
static void assert_faces_outward(const mesh *solid, vec3 inside) {
    assert_true(solid->index_count >= 12);
    for (int first = 0; first < solid->index_count; first += 3) {
        vertex *a = &solid->vertices[solid->indices[first]];
        vec3 ab, ac, wound, outward;
        glm_vec3_sub(solid->vertices[solid->indices[first + 1]].position, a->position, ab);
        glm_vec3_sub(solid->vertices[solid->indices[first + 2]].position, a->position, ac);
        glm_vec3_cross(ab, ac, wound);
        glm_vec3_sub(a->position, inside, outward);
        assert_true(glm_vec3_dot(wound, outward) > 0);
        assert_true(glm_vec3_dot(wound, (vec3){a->normal[0], a->normal[1], a->normal[2]}) > 0);
    }
}

TEST(an_extrusion_faces_outward) {
    const vec2 house[] = {{-1, -1}, {1, -1}, {1, 0.5F}, {0, 1}, {-1, 0.5F}};
    arena memory = {0};
    shapes s = shapes_begin(&memory);
    for (int mirror = -1; mirror <= 1; mirror += 2) {
        glm_scale_make(s.transform, (vec3){(float)mirror, 1, 1});
        shapes_extrude(&s, house, COUNT_OF(house), 0.4F);
        const mesh *solid = shapes_finish(&s, "house");
        assert_int_equal(solid->index_count, 3 * (2 * 3 + 2 * COUNT_OF(house)));
        assert_faces_outward(solid, GLM_VEC3_ZERO);
    }
    arena_free(&memory);
}

TEST(every_kind_of_piece_faces_outward) {
    const brush plain = {0};
    arena memory = {0};
    shapes s = shapes_begin(&memory);
    for (int mirror = -1; mirror <= 1; mirror += 2) {
        for (int kind = PIECE_BOX; kind <= PIECE_DOME; kind++) {
            for (uint8_t detail = 4; detail <= 12; detail += 4) {
                const piece row = {(uint8_t)kind, 0, detail, {0}, {600, 900, 400}, {20, 30, 40}};
                glm_scale_make(s.transform, (vec3){(float)mirror, 1, 1});
                shapes_pieces(&s, &row, 1, &plain);
                assert_faces_outward(shapes_finish(&s, "piece"), GLM_VEC3_ZERO);
            }
        }
    }
    arena_free(&memory);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_extrusion_faces_outward),
        cmocka_unit_test(every_kind_of_piece_faces_outward),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
