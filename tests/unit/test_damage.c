// The parts of a picture that are drawn again.
#include "check.h"

#include "render/damage.h"

static bool holds(pixel_rect outer, pixel_rect inner) {
    return outer.x <= inner.x && outer.x + outer.width >= inner.x + inner.width &&
           outer.y <= inner.y && outer.y + outer.height >= inner.y + inner.height;
}

static tusi_box random_box(uint32_t *seed, float largest) {
    tusi_box box;
    for (int i = 0; i < 3; i++) {
        box.min[i] = next_between(seed, -4, 2);
        box.max[i] = box.min[i] + next_between(seed, 0, largest);
    }
    return box;
}

TEST(every_area_lies_within_one_rectangle) {
    for (uint32_t seed = 0; seed < 20000;) {
        damage changed = {0};
        pixel_rect areas[10];
        for (int i = 0; i < COUNT_OF(areas); i++) {
            areas[i] = (pixel_rect){next_below(&seed, 800), next_below(&seed, 400),
                                    1 + next_below(&seed, 200), 1 + next_below(&seed, 200)};
            damage_add(&changed, areas[i]);
        }
        assert_in_range(changed.count, 1, DAMAGE_MAX_RECTS);
        for (int i = 0; i < COUNT_OF(areas); i++) {
            bool held = false;
            for (int k = 0; k < changed.count; k++) held |= holds(changed.rects[k], areas[i]);
            assert_true(held);
        }
    }
}

TEST(areas_are_joined_only_where_that_wastes_nothing) {
    damage changed = {0};
    damage_add(&changed, (pixel_rect){5, 5, 0, 9});
    assert_int_equal(changed.count, 0);
    damage_add(&changed, (pixel_rect){0, 0, 10, 10});
    damage_add(&changed, (pixel_rect){10, 0, 10, 10});
    damage_add(&changed, (pixel_rect){50, 50, 10, 10});
    const pixel_rect expected[] = {{0, 0, 20, 10}, {50, 50, 10, 10}};
    assert_int_equal(changed.count, 2);
    assert_memory_equal(changed.rects, expected, sizeof expected);
}

TEST(a_lamp_throws_a_shadow_of_the_right_size) {
    const tusi_box caster = {{-1, 1, -1}, {1, 2, 1}}, ground = {{-9, 0, -9}, {9, 0, 9}};
    tusi_box part;
    assert_true(shadow_on_box(&caster, (vec4){0, 3, 0, 1}, &ground, &part));
    assert_near(part.min[0], -3, 1e-5);
    assert_near(part.max[2], 3, 1e-5);
    assert_false(shadow_on_box(&caster, (vec4){0, 0.5F, 0, 1}, &ground, &part));
}

TEST(every_shaded_point_is_in_the_part) {
    int shaded = 0;
    for (uint32_t seed = 0; shaded < 2000;) {
        const tusi_box caster = random_box(&seed, 2), receiver = random_box(&seed, 8);
        vec4 source = {[3] = (float)next_below(&seed, 2)};
        vec3 point;
        const float steps = next_between(&seed, 0, 3);
        for (int i = 0; i < 3; i++) {
            source[i] = next_between(&seed, -3, 3);
            point[i] = next_between(&seed, caster.min[i], caster.max[i]);
            point[i] += steps * (source[3] > 0 ? point[i] - source[i] : -source[i]);
        }
        if (box_distance(&receiver, point) > 0) continue;
        tusi_box part;
        assert_true(shadow_on_box(&caster, source, &receiver, &part));
        assert_near(box_distance(&part, point), 0, 1e-4);
        shaded++;
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_area_lies_within_one_rectangle),
        cmocka_unit_test(areas_are_joined_only_where_that_wastes_nothing),
        cmocka_unit_test(a_lamp_throws_a_shadow_of_the_right_size),
        cmocka_unit_test(every_shaded_point_is_in_the_part),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
