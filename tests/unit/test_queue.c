#include "check.h"

#include "base/arena.h"
#include "render/camera.h"

enum { ITEMS = 300, ROOM = ITEMS * 2 };

typedef struct rig {
    tusi_queue queue;
    tusi_queue_entry entries[ROOM];
} rig;

// A camera at z = 50 that looks down -Z, as far as z = -350.
static int add_camera(rig *r, float azimuth, uint32_t layers) {
    camera eye = camera_orbiting((orbit){azimuth, 0, 50}, GLM_VEC3_ZERO, 60, 1);
    return tusi_queue_add_camera(&r->queue, (float *)eye.view, (float *)eye.projection, layers);
}

static void begin(rig *r, int capacity) {
    tusi_queue_begin(&r->queue, r->entries, capacity);
    add_camera(r, 0, ~0U);
}

// Every item is in sight. With few `depths`, most of them tie.
static void make_items(tusi_queue_item *items, int count, int depths, uint32_t *seed) {
    for (int i = 0; i < count; i++) {
        items[i] = tusi_queue_item_defaults();
        items[i].id = (uint32_t)i;
        items[i].layer = next_below(seed, 32);
        items[i].stage = (tusi_stage)next_below(seed, TUSI_STAGE_OVERLAY + 1);
        items[i].domain = (tusi_domain)next_below(seed, TUSI_DOMAIN_TRANSPARENT + 1);
        items[i].center[0] = next_between(seed, -5, 5);
        items[i].center[2] = (float)(i * 7919 % depths) * 20 / (float)depths - 10;
    }
}

static void submit_shuffled(rig *r, const tusi_queue_item *items, int count, uint32_t *seed) {
    int order[ITEMS] = {0};
    for (int i = 0; i < count; i++) {
        int other = next_below(seed, i + 1);
        order[i] = order[other];
        order[other] = i;
    }
    for (int i = 0; i < count; i++) assert_true(tusi_queue_submit(&r->queue, &items[order[i]]));
    tusi_queue_sort(&r->queue);
}

// The promised order, said without the key.
static bool belongs_before(const tusi_queue_entry *a, const tusi_queue_entry *b,
                           const tusi_queue_item *items) {
    if (a->stage != b->stage) return a->stage < b->stage;
    if (a->domain != b->domain) return a->domain < b->domain;
    float nearer = items[a->id].center[2] - items[b->id].center[2];
    if (nearer == 0) return a->id < b->id;
    return a->domain == TUSI_DOMAIN_TRANSPARENT ? nearer < 0 : nearer > 0;
}

static void check_one_order(int depths) {
    for (uint32_t round = 0; round < 60; round++) {
        uint32_t seed = round << 16;
        int count = round < 12 ? (int)round : next_below(&seed, ITEMS);
        tusi_queue_item items[ITEMS];
        make_items(items, count, depths, &seed);
        for (int shuffle = 0; shuffle < 8; shuffle++) {
            rig r;
            begin(&r, ROOM);
            submit_shuffled(&r, items, count, &seed);
            // A strict order over all the items leaves room for only one arrangement.
            assert_int_equal(r.queue.count, count);
            for (int i = 1; i < count; i++) {
                assert_true(belongs_before(&r.entries[i - 1], &r.entries[i], items));
            }
        }
    }
}

TEST(any_submission_order_gives_one_draw_order) {
    check_one_order(ITEMS);
}

TEST(ties_are_settled_by_id_whatever_the_submission_order) {
    check_one_order(1);
    check_one_order(4);
}

TEST(ties_hold_while_the_camera_moves_and_other_items_come_and_go) {
    uint32_t seed = 1;
    for (int tick = 0; tick < 360; tick++) {
        tusi_queue_item items[40];
        make_items(items, COUNT_OF(items), ITEMS, &seed);
        for (uint32_t i = 0; i < 6; i++) {
            items[i] = (tusi_queue_item){i, .domain = TUSI_DOMAIN_TRANSPARENT, .center = {1, 2, 3}};
        }
        rig r;
        tusi_queue_begin(&r.queue, r.entries, ROOM);
        add_camera(&r, (float)tick, ~0U);
        submit_shuffled(&r, items, 6 + next_below(&seed, 34), &seed);
        uint32_t next = 0;
        for (int i = 0; i < r.queue.count; i++) {
            if (r.entries[i].id < 6) assert_int_equal(r.entries[i].id, next++);
        }
        assert_int_equal(next, 6);
    }
}

TEST(each_camera_draws_its_own_layers_and_no_others) {
    for (uint32_t round = 0; round < 100; round++) {
        uint32_t seed = round << 16;
        uint32_t masks[2] = {round ? random_bits(round) : 0, random_bits(~round)};
        tusi_queue_item items[ITEMS];
        make_items(items, ITEMS, ITEMS, &seed);
        rig r;
        tusi_queue_begin(&r.queue, r.entries, ROOM);
        for (int i = 0; i < 2; i++) assert_int_equal(add_camera(&r, 0, masks[i]), i);
        submit_shuffled(&r, items, ITEMS, &seed);
        int drawn[2][ITEMS] = {{0}};
        for (int i = 0; i < r.queue.count; i++) {
            drawn[r.entries[i].camera][r.entries[i].id]++;
            assert_true(i == 0 || r.entries[i - 1].camera <= r.entries[i].camera);
        }
        for (int i = 0; i < ROOM; i++) {
            assert_int_equal(drawn[i % 2][i / 2], (masks[i % 2] >> items[i / 2].layer) & 1);
        }
    }
}

TEST(overflow_is_reported_and_counted) {
    for (int capacity = 0; capacity < 20; capacity++) {
        rig r = {0};
        begin(&r, capacity);
        add_camera(&r, 0, ~0U);
        for (int i = 1; i <= 12; i++) {
            tusi_queue_item item = {.id = (uint32_t)i};
            assert_int_equal(tusi_queue_submit(&r.queue, &item), 2 * i <= capacity);
            assert_int_equal(r.queue.count + r.queue.dropped, 2 * i);
        }
        assert_int_equal(r.queue.count, capacity);
        assert_int_equal(r.entries[capacity].id, 0);
        begin(&r, capacity);
        assert_int_equal(r.queue.dropped + r.queue.count, 0);
        assert_int_equal(r.queue.camera_count, 1);
    }
}

TEST(a_field_out_of_range_or_a_ninth_camera_is_refused) {
    const tusi_queue_item wrong[] = {{.id = TUSI_QUEUE_MAX_ID + 1},
                                     {.layer = -1},
                                     {.layer = 32},
                                     {.stage = TUSI_STAGE_OVERLAY + 1},
                                     {.domain = TUSI_DOMAIN_TRANSPARENT + 1}};
    rig r;
    begin(&r, ROOM);
    for (int i = 0; i < COUNT_OF(wrong); i++) assert_false(tusi_queue_submit(&r.queue, &wrong[i]));
    assert_int_equal(r.queue.dropped, COUNT_OF(wrong));
    for (int i = 1; i < TUSI_QUEUE_MAX_CAMERAS; i++) assert_int_equal(add_camera(&r, 0, ~0U), i);
    assert_int_equal(add_camera(&r, 0, ~0U), -1);
    assert_true(tusi_queue_submit(&r.queue, &(tusi_queue_item){TUSI_QUEUE_MAX_ID, .layer = 31}));
    assert_int_equal(r.queue.count, TUSI_QUEUE_MAX_CAMERAS);
}

TEST(world_glass_waits_for_figures_and_a_bias_can_pass_the_eye) {
    const tusi_queue_item items[] = {
        {4, .domain = TUSI_DOMAIN_TRANSPARENT, .depth_bias = -70},
        {3, .domain = TUSI_DOMAIN_TRANSPARENT, .depth_bias = -60},
        {2, .domain = TUSI_DOMAIN_TRANSPARENT},
        {1, .stage = TUSI_STAGE_FIGURE},
        {0, .domain = TUSI_DOMAIN_MASK},
    };
    rig r;
    uint32_t seed = 0;
    begin(&r, ROOM);
    submit_shuffled(&r, items, COUNT_OF(items), &seed);
    for (int i = 0; i < COUNT_OF(items); i++) assert_int_equal(r.entries[i].id, i);
    assert_int_equal(r.entries[2].stage, TUSI_STAGE_BLENDED);
}

TEST(a_point_is_culled_exactly_when_it_is_outside_the_clip_volume) {
    uint32_t seed = 0;
    int seen = 0;
    for (int i = 0; i < 5000; i++) {
        orbit from = {next_between(&seed, 0, 360), next_between(&seed, -90, 90), 10};
        camera eye = camera_orbiting(from, GLM_VEC3_ZERO, 60, next_between(&seed, 0.4F, 2.5F));
        vec4 point = {0, 0, 0, 1};
        for (int axis = 0; axis < 3; axis++) point[axis] = next_between(&seed, -15, 15);
        rig r;
        tusi_queue_begin(&r.queue, r.entries, ROOM);
        tusi_queue_add_camera(&r.queue, (float *)eye.view, (float *)eye.projection, 1);
        tusi_queue_item item = {.center = {point[0], point[1], point[2]}};
        assert_true(tusi_queue_submit(&r.queue, &item));
        glm_mat4_mulv(eye.view_projection, point, point);
        bool inside = fmaxf(fmaxf(fabsf(point[0]), fabsf(point[1])), fabsf(point[2])) <= point[3];
        assert_int_equal(r.queue.count, inside);
        seen += inside;
        // Grown until it reaches what the camera looks at, it is always seen.
        glm_vec3_abs(item.center, item.extent);
        tusi_queue_submit(&r.queue, &item);
        assert_int_equal(r.queue.count, inside + 1);
    }
    assert_in_range(seen, 500, 4500);
}

TEST(only_transparent_items_leave_depth_alone) {
    assert_int_equal(tusi_depth_state_for(TUSI_DOMAIN_OPAQUE, TUSI_DEPTH_AUTO), TUSI_DEPTH_LESS);
    assert_int_equal(tusi_depth_state_for(TUSI_DOMAIN_MASK, TUSI_DEPTH_AUTO), TUSI_DEPTH_LESS);
    assert_int_equal(tusi_depth_state_for(TUSI_DOMAIN_TRANSPARENT, TUSI_DEPTH_AUTO),
                     TUSI_DEPTH_LESS_NO_WRITE);
    assert_int_equal(tusi_depth_state_for(TUSI_DOMAIN_MASK, TUSI_DEPTH_OFF), TUSI_DEPTH_OFF);
}

TEST(layers_are_read_by_name_or_number_as_people_type_them) {
    const struct {
        const char *list;
        uint32_t mask;
    } good[] = {{"", 0},        {"world", 1},         {" World,UI\t7\r\n", 0x91},
                {"ui,,ui", 16}, {"31 0", 0x80000001}, {"007 GLASS,", 0x84}};
    for (int i = 0; i < COUNT_OF(good); i++) {
        uint32_t mask = 5;
        assert_true(tusi_layer_mask(good[i].list, layer_names, LAYER_COUNT, &mask));
        assert_int_equal(mask, good[i].mask);
    }
    const char *bad[] = {"worl", "worlds", "ui 32", "-1", "1x", "99999999999999", "유리"};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        uint32_t mask = 5;
        assert_false(tusi_layer_mask(bad[i], layer_names, LAYER_COUNT, &mask));
        assert_int_equal(mask, 5);
    }
    uint32_t mask = 0;
    assert_true(tusi_layer_mask("유리", (const char *[]){NULL, "유리"}, 2, &mask));
    assert_int_equal(mask, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_submission_order_gives_one_draw_order),
        cmocka_unit_test(ties_are_settled_by_id_whatever_the_submission_order),
        cmocka_unit_test(ties_hold_while_the_camera_moves_and_other_items_come_and_go),
        cmocka_unit_test(each_camera_draws_its_own_layers_and_no_others),
        cmocka_unit_test(overflow_is_reported_and_counted),
        cmocka_unit_test(a_field_out_of_range_or_a_ninth_camera_is_refused),
        cmocka_unit_test(world_glass_waits_for_figures_and_a_bias_can_pass_the_eye),
        cmocka_unit_test(a_point_is_culled_exactly_when_it_is_outside_the_clip_volume),
        cmocka_unit_test(only_transparent_items_leave_depth_alone),
        cmocka_unit_test(layers_are_read_by_name_or_number_as_people_type_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
