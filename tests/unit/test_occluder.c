#include "check.h"

#include <string.h>

#include "base/arena.h"
#include "effects/blue_noise.h"
#include "effects/occluder.h"
#include "render/camera.h"

enum { MANY = 10000 };

static tusi_box boxes[MANY];
static tusi_occluder_node tree[2 * MANY];

static int count_blocking(const tusi_occluder *settings, tusi_box box) {
    const tusi_occluder_subject knight = tusi_occluder_subject_defaults();
    bool blocking = true;
    int count = tusi_occluder_find(settings, (vec3){0, 1.1F, 10}, &knight, 1,
                                   &(tusi_occluder_boxes){&box, 1}, &blocking);
    assert_int_equal(count, blocking);
    return count;
}

TEST(a_box_blocks_if_any_of_three_rays_meets_it_before_the_subject) {
    const tusi_occluder settings = tusi_occluder_defaults();
    const struct {
        tusi_box box;
        int blocks;
    } cases[] = {
        {{{-1, 0, 2}, {1, 3, 3}}, 1},       // A wall in front.
        {{{-1, 0, -2}, {1, 3, -0.17F}}, 0}, // Behind him.
        {{{-1, 0, 10.2F}, {1, 3, 12}}, 0},  // Behind the camera.
        {{{-1, 0, 9}, {1, 3, 12}}, 1},      // Around the camera.
        {{{0.15F, 0, 2}, {1, 3, 3}}, 1},    // Beside him, within the padding.
        {{{0.17F, 0, 2}, {1, 3, 3}}, 0},    // And just beyond it.
        {{{-1, 0, 1}, {1, 0.3F, 2}}, 1},    // A kerb.
        {{{-1, 1.8F, 1}, {1, 3, 2}}, 1},    // A lintel.
        {{{-1, 2, 1}, {1, 3, 2}}, 0},       // A higher one.
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(count_blocking(&settings, cases[i].box), cases[i].blocks);
    }
}

static bool holds(const tusi_box *box, float padding, vec3 from, vec3 to, float along) {
    for (int axis = 0; axis < 3; axis++) {
        float at = glm_lerp(from[axis], to[axis], along);
        if (at < box->min[axis] - padding || at > box->max[axis] + padding) return false;
    }
    return true;
}

static tusi_box random_box(uint32_t *seed, float spread) {
    tusi_box box;
    for (int axis = 0; axis < 3; axis++) {
        box.min[axis] = axis == 1 ? 0 : roundf(next_between(seed, -spread, spread));
        box.max[axis] = box.min[axis] + next_between(seed, 0, 3);
    }
    return box;
}

TEST(a_hit_is_the_first_point_of_the_segment_in_the_box) {
    uint32_t seed = 0;
    int hits = 0;
    for (int i = 0; i < 4000; i++) {
        tusi_box box = random_box(&seed, 1);
        vec3 ends[2];
        // Whole numbers make many segments parallel to an axis, and a few of no length.
        for (int k = 0; k < 6; k++) ends[k / 3][k % 3] = (float)next_below(&seed, 6) - 2;
        float hit = tusi_occluder_hit(&box, 0.16F, ends[0], ends[1]);
        hits += hit >= 0;
        assert_true(hit < 0 || (hit <= 1 && holds(&box, 0.161F, ends[0], ends[1], hit)));
        for (int step = 0; step <= 100; step++) {
            float along = (float)step / 100;
            if (holds(&box, 0.159F, ends[0], ends[1], along)) assert_true(hit >= 0 && hit <= along);
        }
    }
    assert_in_range(hits, 400, 3600);
}

static void make_level(int count, float spread, uint32_t *seed) {
    for (int i = 0; i < count; i++) boxes[i] = random_box(seed, spread);
    tusi_occluder_build_tree(boxes, count, tree);
}

TEST(the_tree_gives_the_same_answers_as_testing_each_box) {
    static bool each[MANY];
    static bool searched[MANY];
    const tusi_occluder settings = tusi_occluder_defaults();
    int found = 0;
    for (uint32_t round = 0; round < 80; round++) {
        uint32_t seed = round << 20;
        int count = round == 79 ? MANY : (int)(round < 20 ? round : round * 9);
        float spread = round % 7 ? sqrtf((float)count) : 0; // Sometimes all in one place.
        make_level(count, spread, &seed);
        for (int view = 0; view < 20; view++) {
            tusi_occluder_subject pair[2];
            for (int i = 0; i < 2; i++) {
                pair[i] = tusi_occluder_subject_defaults();
                glm_vec3_copy(random_box(&seed, spread).min, pair[i].position);
            }
            vec3 eye = {pair[0].position[0], next_between(&seed, 0, 9), pair[0].position[2] + 9};
            tusi_occluder_boxes level = {boxes, count};
            int expected = tusi_occluder_find(&settings, eye, pair, 2, &level, each);
            level.tree = tree;
            assert_int_equal(tusi_occluder_find(&settings, eye, pair, 2, &level, searched),
                             expected);
            assert_memory_equal(each, searched, (size_t)count);
            for (int i = 0; i < count; i++) expected -= each[i];
            assert_int_equal(expected, 0);
            found += memchr(each, 1, (size_t)count) != NULL;
        }
    }
    assert_true(found > 1000);
}

// The time is measured by tests/bench/occluder_find.c. This counts the work.
TEST(the_tree_tests_under_a_fiftieth_of_ten_thousand_boxes) {
    uint32_t seed = 0;
    make_level(MANY, 150, &seed);
    for (int view = 0; view < 200; view++) {
        tusi_box feet = random_box(&seed, 150);
        vec3 eye = {feet.min[0] + 8, 9, feet.min[2] + 8};
        int tests = 0;
        for (int at = 0; at < 2 * MANY - 1; tests++) {
            bool hit = tusi_occluder_hit(&tree[at].bounds, 0.16F, eye, feet.min) >= 0;
            at = hit ? at + 1 : tree[at].skip;
        }
        assert_in_range(tests, 1, MANY / 50);
    }
}

static float fade_after(float start, bool blocking, float seconds, int hertz) {
    const tusi_occluder settings = tusi_occluder_defaults();
    for (long i = lroundf(seconds * (float)hertz); i > 0; i--) {
        tusi_occluder_fade(&settings, &blocking, &start, 1, 1 / (float)hertz);
    }
    return start;
}

TEST(the_fade_is_alike_at_30_60_and_120_hertz) {
    for (int hertz = 30; hertz <= 120; hertz *= 2) {
        for (int tenths = 1; tenths <= 5; tenths++) {
            float seconds = (float)tenths / 10;
            assert_near(fade_after(0, true, seconds, hertz), 1 - expf(-seconds / 0.11F), 1e-5);
            assert_near(fade_after(1, false, seconds, hertz), expf(-seconds / 0.11F), 1e-5);
        }
        assert_near(fade_after(1, false, 0.7F, hertz), 0, 0);
        assert_near(fade_after(0, true, 0.7F, hertz), 1, 0);
    }
    assert_near(fade_after(0, true, 0.11F, 100), 0.632, 0.001);
    assert_true(fade_after(1, false, 0.3F, 100) > 1.0F / 16);
    assert_true(fade_after(1, false, 0.31F, 100) < 1 / 16.5F);
}

TEST(a_fade_starts_at_any_frame_rate_and_survives_odd_times) {
    assert_near(fade_after(0, true, 0.11F, 10000), 0.632, 0.001);
    tusi_occluder settings = tusi_occluder_defaults();
    const bool blocking = true;
    float fade = 0.5F;
    const float no_time[] = {0, -1, NAN};
    for (int i = 0; i < 3; i++) tusi_occluder_fade(&settings, &blocking, &fade, 1, no_time[i]);
    assert_near(fade, 0.5, 0);
    settings.fade_time = 0;
    tusi_occluder_fade(&settings, &blocking, &fade, 1, 0.001F);
    assert_near(fade, 1, 0);
}

TEST(the_hole_is_the_same_share_of_the_shorter_side_in_any_viewport) {
    const tusi_occluder settings = tusi_occluder_defaults();
    const float sizes[][2] = {{844, 390}, {390, 844}, {390, 390}};
    const float cuts[][2] = {{0, 1}, {0.61F, 1}, {0.715F, 0.84375F}, {0.81F, 0.5F}, {1.01F, 0}};
    for (int i = 0; i < 30; i++) {
        const float *size = sizes[i % 3];
        const float *expected = cuts[i % 5];
        tusi_occluder_hole hole = {0.1F, -0.2F, 10, i % 2 ? 1 : 0.5F};
        float pixels = expected[0] * 0.22F * 390 * hole.weight;
        vec3 beside = {hole.x + 2 * pixels / size[0], hole.y, 5};
        vec3 below = {hole.x, hole.y - 2 * pixels / 0.78F / size[1], 5};
        assert_near(tusi_occluder_cut(&settings, size[0] / size[1], &hole, beside), expected[1],
                    1e-4);
        assert_near(tusi_occluder_cut(&settings, size[0] / size[1], &hole, below), expected[1],
                    1e-4);
    }
}

TEST(only_what_is_nearer_is_cut_and_by_the_modes_share) {
    tusi_occluder settings = tusi_occluder_defaults();
    const tusi_occluder_hole hole = {0, 0, 10, 1};
    const float shares[] = {0, 0.66F, 1};
    for (settings.mode = 0; settings.mode < 3; settings.mode++) {
        assert_near(tusi_occluder_cut(&settings, 1, &hole, (vec3){0, 0, 9.69F}),
                    shares[settings.mode], 0);
        assert_near(tusi_occluder_cut(&settings, 1, &hole, (vec3){0, 0, 9.71F}), 0, 0);
    }
}

TEST(a_subject_is_projected_and_has_no_hole_behind_the_camera) {
    camera eye = camera_orbiting((orbit){0, 0, 10}, (vec3){0, 1, 0}, 90, 2);
    tusi_occluder_subject knight = tusi_occluder_subject_defaults();
    glm_vec3_copy((vec3){4, 2, 2}, knight.position);
    tusi_occluder_hole hole =
        tusi_occluder_project(&knight, (float *)eye.view, (float *)eye.projection);
    assert_near(hole.x, 0.25, 1e-5);
    assert_near(hole.y, 0.25, 1e-5);
    assert_near(hole.depth, 8, 1e-5);
    assert_near(hole.weight, 1, 0);
    knight.position[2] = 11;
    hole = tusi_occluder_project(&knight, (float *)eye.view, (float *)eye.projection);
    assert_near(hole.weight, 0, 0);
    const tusi_occluder settings = tusi_occluder_defaults();
    assert_near(tusi_occluder_cut(&settings, 2, &hole, (vec3){0, 0, -5}), 0, 0);
}

TEST(blue_noise_has_each_value_four_times_and_no_clumps_at_any_level) {
    enum { SIZE = TUSI_BLUE_NOISE_SIZE };
    uint8_t ranks[SIZE * SIZE];
    tusi_blue_noise(ranks);
    int counts[256] = {0};
    for (int i = 0; i < SIZE * SIZE; i++) counts[ranks[i]]++;
    for (int i = 0; i < 256; i++) assert_int_equal(counts[i], 4);
    // Dots in every 5 by 5 window, across the tile's edges too, against white noise's variance.
    for (int level = 16; level < 256; level += 16) {
        double share = level / 256.0;
        double variance = 0;
        for (int cell = 0; cell < SIZE * SIZE; cell++) {
            double excess = -25 * share;
            for (int i = 0; i < 25; i++) {
                excess +=
                    ranks[(cell / SIZE + i / 5) % SIZE * SIZE + (cell + i % 5) % SIZE] < level;
            }
            variance += excess * excess / (SIZE * SIZE);
        }
        assert_true(variance < 0.35 * 25 * share * (1 - share));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_box_blocks_if_any_of_three_rays_meets_it_before_the_subject),
        cmocka_unit_test(a_hit_is_the_first_point_of_the_segment_in_the_box),
        cmocka_unit_test(the_tree_gives_the_same_answers_as_testing_each_box),
        cmocka_unit_test(the_tree_tests_under_a_fiftieth_of_ten_thousand_boxes),
        cmocka_unit_test(the_fade_is_alike_at_30_60_and_120_hertz),
        cmocka_unit_test(a_fade_starts_at_any_frame_rate_and_survives_odd_times),
        cmocka_unit_test(the_hole_is_the_same_share_of_the_shorter_side_in_any_viewport),
        cmocka_unit_test(only_what_is_nearer_is_cut_and_by_the_modes_share),
        cmocka_unit_test(a_subject_is_projected_and_has_no_hole_behind_the_camera),
        cmocka_unit_test(blue_noise_has_each_value_four_times_and_no_clumps_at_any_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
