// The gait, and the knight that it carries.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "art/knight.h"
#include "art/knight_rig.h"
#include "base/random.h"

#define TICK (1.0F / 120)

static void to_world(const gait *walker, const vec3 local, vec3 place) {
    const float cosine = cosf(walker->heading), sine = sinf(walker->heading);
    place[0] = walker->position[0] + local[0] * cosine + local[2] * sine;
    place[1] = walker->position[1] + local[1];
    place[2] = walker->position[2] - local[0] * sine + local[2] * cosine;
}

static void foot_place(const gait *walker, int side, vec3 place) {
    const gait_foot *foot = &walker->feet[side];
    const float rest = side ? -GAIT_FOOT_SPREAD : GAIT_FOOT_SPREAD;
    to_world(walker, (vec3){foot->side + rest, 0, foot->ahead}, place);
}

static void advance(gait *walker, float course, float pace) {
    const float *at = walker->position;
    const float length = pace * TICK;
    gait_move(walker, (vec3){at[0] + length * sinf(course), 0, at[2] + length * cosf(course)},
              TICK);
}

/// Metres that planted feet slid during one tick.
static float slide(const gait *before, const gait *after) {
    float total = 0;
    for (int side = 0; side < 2; side++) {
        if (before->feet[side].swing > 0 || after->feet[side].swing > 0) continue;
        vec3 was, now;
        foot_place(before, side, was);
        foot_place(after, side, now);
        total += glm_vec3_distance(was, now);
    }
    return total;
}

static void planted_feet_stay_put_at_every_pace(void **state) {
    (void)state;
    const float paces[] = {0.2F, 0.55F, 1.4F, 2.2F, 3.2F};
    for (int i = 0; i < COUNT_OF(paces); i++) {
        gait walker = {0};
        for (int tick = 0; tick < 600; tick++) {
            const gait before = walker;
            advance(&walker, 0, paces[i]);
            assert_float_equal(slide(&before, &walker), 0, 1e-4);
        }
        assert_true(walker.cycle > 2.5F);
    }
}

static void feet_hardly_slide_through_starts_stops_and_turns(void **state) {
    (void)state;
    gait walker = {0};
    float slid = 0;
    for (uint32_t leg = 0; leg < 200; leg++) {
        const float course = random_between(leg, -GLM_PIf, GLM_PIf);
        const float pace = leg % 4 ? random_between(leg + 1000, 0.3F, 3) : 0;
        glm_vec3_zero(walker.position);
        for (int tick = 0; tick < 150; tick++) {
            const gait before = walker;
            advance(&walker, course, pace);
            slid += slide(&before, &walker);
        }
    }
    assert_true(slid < 0.01F * walker.distance);
}

static void a_stop_brings_the_feet_together(void **state) {
    (void)state;
    for (int ticks = 100; ticks < 220; ticks += 7) {
        gait walker = {0};
        for (int tick = 0; tick < ticks + 240; tick++) advance(&walker, 1, tick < ticks ? 1.5F : 0);
        assert_false(walker.stepping);
        assert_float_equal(walker.feet[0].ahead, walker.feet[1].ahead, 0.08);
        assert_float_equal(walker.heading, 1, 0.01);
    }
}

static void a_footfall_is_where_a_foot_lands(void **state) {
    (void)state;
    gait walker = {0};
    int landings = 0;
    for (int tick = 0; tick < 1200; tick++) {
        const gait before = walker;
        advance(&walker, 0.7F, 0.55F);
        for (int side = 0; side < 2; side++) {
            if (before.feet[side].swing == 0 || walker.feet[side].swing > 0) continue;
            vec3 foot, reported;
            foot_place(&walker, side, foot);
            gait_last_footfall(&walker, reported);
            assert_float_equal(glm_vec3_distance(foot, reported), 0, 1e-5);
            assert_int_equal((int)(2 * walker.cycle), (int)(2 * before.cycle) + 1);
            landings++;
        }
    }
    assert_int_equal(landings, (int)(2 * walker.cycle));
}

/// How far a point of the left sole moved, if it was on the ground both times.
static float sole_slide(const gait walkers[2], int joint, float along) {
    vec3 places[2];
    for (int i = 0; i < 2; i++) {
        mat4 joints[KNIGHT_JOINTS];
        vec3 local;
        knight_pose(NULL, &walkers[i], 0, joints);
        glm_mat4_mulv3(joints[joint], (vec3){0.11F, 0, along}, 1, local);
        to_world(&walkers[i], local, places[i]);
    }
    return places[0][1] < 0.002F ? glm_vec3_distance(places[0], places[1]) : INFINITY;
}

static void the_posed_sole_grips_the_ground(void **state) {
    (void)state;
    const float paces[] = {0.55F, 1.4F, 2.2F};
    for (int i = 0; i < COUNT_OF(paces); i++) {
        gait walkers[2] = {0};
        for (int tick = 0; tick < 500; tick++) {
            walkers[0] = walkers[1];
            advance(&walkers[1], 0, paces[i]);
            if (tick < 120 || walkers[0].feet[0].swing + walkers[1].feet[0].swing > 0) continue;
            // The foot rocks, so either its heel or its ball holds still.
            const float moved =
                glm_min(sole_slide(walkers, FOOT, -0.08F), sole_slide(walkers, FOOT, 0.11F));
            assert_true(moved < 0.1F * paces[i] * TICK);
        }
    }
}

static void both_suits_fit_their_bounds_and_budget(void **state) {
    (void)state;
    arena memory = {0};
    for (knight_style style = KNIGHT_HERO; style <= KNIGHT_SENTRY; style++) {
        const model *knight = knight_create(&memory, style);
        const mesh *shape = knight->parts[0].mesh;
        assert_in_range(shape->index_count / 3, 1500, 2800);
        assert_in_range(shape->shadow->index_count / 3, 100, 500);
        assert_float_equal(knight->bounds.min[1], 0, 0.01);
        assert_float_equal(knight->bounds.max[1], FIGURE_HEIGHT, 0.03);

        gait walker = {0};
        for (int tick = 0; tick < 1500; tick++) {
            advance(&walker, (float)(tick - tick % 200), 0.003F * (float)tick);
            if (tick % 11) continue;
            mat4 joints[KNIGHT_JOINTS];
            knight->pose(knight, &walker, (float)tick * TICK, joints);
            for (int i = 0; i < shape->vertex_count; i++) {
                vertex *corner = &shape->vertices[i];
                vec3 at;
                glm_mat4_mulv3(joints[corner->joints[0]], corner->position, 1, at);
                for (int axis = 0; axis < 3; axis++) {
                    assert_true(at[axis] >= shape->bounds.min[axis]);
                    assert_true(at[axis] <= shape->bounds.max[axis]);
                }
            }
        }
    }
    arena_free(&memory);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(planted_feet_stay_put_at_every_pace),
        cmocka_unit_test(feet_hardly_slide_through_starts_stops_and_turns),
        cmocka_unit_test(a_stop_brings_the_feet_together),
        cmocka_unit_test(a_footfall_is_where_a_foot_lands),
        cmocka_unit_test(the_posed_sole_grips_the_ground),
        cmocka_unit_test(both_suits_fit_their_bounds_and_budget),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
