// The picker's queue, and the bounds of posed items. tests/browser/outline*.js cover their pixels.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "art/knight.h"
#include "render/joint_bounds.h"
#include "render/passes/picker.h"

static render_frame frame;

static void a_waiting_hover_gives_way_but_a_tap_does_not(void **state) {
    (void)state;
    picker queue = {0};
    for (int i = 0; i < 100; i++) assert_true(picker_ask(&queue, (float)i, 0, 0));
    assert_int_equal(queue.count, 1);
    queue.sent = 1;
    assert_true(picker_ask(&queue, 1, 0, 0));
    for (int i = 1; i < PICKER_ROOM; i++) assert_true(picker_ask(&queue, 2, 0, i));
    assert_false(picker_ask(&queue, 3, 0, 1));

    pick answer;
    assert_false(picker_take(&queue, &answer));
    queue.sent = 0;
    queue.answered = PICKER_ROOM;
    for (int i = 0; i < PICKER_ROOM; i++) {
        assert_true(picker_take(&queue, &answer));
        assert_int_equal(answer.tag, i);
        assert_true(answer.x == (i ? 2 : 99));
    }
    assert_false(picker_take(&queue, &answer));
}

static void only_an_open_question_costs_a_pass(void **state) {
    (void)state;
    picker queue = {0};
    for (int asked = 0; asked < 2; asked++) {
        frame_begin(&frame, 0);
        picker_submit(&queue, &frame);
        assert_int_equal(frame.pass_count, asked);
        assert_int_equal(frame.busy, asked);
        picker_ask(&queue, 0.5F, 0.5F, 0);
    }
}

static tusi_box skinned_exactly(const draw_item *item, mat4 space) {
    tusi_box box = {{1e9F, 1e9F, 1e9F}, {-1e9F, -1e9F, -1e9F}};
    for (int i = 0; i < item->mesh->vertex_count; i++) {
        vertex *point = &item->mesh->vertices[i];
        vec3 sum = {0}, part;
        for (int k = 0; k < 4; k++) {
            glm_mat4_mulv3(frame.joints[item->first_joint + point->joints[k]], point->position, 1,
                           part);
            glm_vec3_muladds(part, (float)point->weights[k] / 255, sum);
        }
        glm_mat4_mulv3((vec4 *)item->transform, sum, 1, sum);
        glm_mat4_mulv3(space, sum, 1, sum);
        glm_vec3_minv(box.min, sum, box.min);
        glm_vec3_maxv(box.max, sum, box.max);
    }
    return box;
}

static void posed_bounds_hold_a_walking_knight_snugly(void **state) {
    (void)state;
    arena memory = {0};

    model *knight = knight_create(&memory, KNIGHT_HERO);
    camera eye = camera_orbiting((orbit){30, 35, 8}, GLM_VEC3_ZERO, 40, 2);
    gait walker = {0};
    for (int tick = 0; tick < 600; tick++) {
        float time = (float)tick / 120;
        gait_move(&walker, (vec3){sinf(time), 0, cosf(time) - 1}, 1.0F / 120);
        if (tick % 25) continue;
        frame_begin(&frame, time);
        frame_add_joints(&frame, 3);
        figure_draw(&frame, knight, &walker, figure_look(&walker), 0);
        tusi_box exact = skinned_exactly(&frame.items[0], eye.view);
        tusi_box found = joint_bounds_of_item(&frame, &frame.items[0], eye.view);
        for (int axis = 0; axis < 3; axis++) {
            float slack[] = {exact.min[axis] - found.min[axis], found.max[axis] - exact.max[axis]};
            for (int end = 0; end < 2; end++) assert_true(slack[end] > -1e-4F && slack[end] < 0.4F);
        }
    }
    arena_free(&memory);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_waiting_hover_gives_way_but_a_tap_does_not),
        cmocka_unit_test(only_an_open_question_costs_a_pass),
        cmocka_unit_test(posed_bounds_hold_a_walking_knight_snugly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
