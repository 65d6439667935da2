#include "scenes/game/sentry.h"

#define PACE 1.1F  // Metres a second.
#define CHASE 2.9F // A little slower than the knight, who can get away if he keeps moving.
#define SIGHT 4.5F // Metres, within 60 degrees of straight ahead.
#define HEARING 1.4F
#define CHASE_SIGHT 7.0F
#define GRASP 0.9F
#define ALERT_TIME 0.9F
#define PATIENCE 2.5F // Seconds that he chases a knight whom he cannot see.
#define REPLAN_TIME 0.4F
#define REST_TIME 0.8F

static bool notices(const sentry *guard, const walk_map *map, const float *quarry, float distance) {
    const gait *self = &guard->body.walker;
    if (distance > (guard->mode == SENTRY_PATROL ? SIGHT : CHASE_SIGHT)) return false;
    float ahead = (quarry[0] - self->position[0]) * sinf(self->heading) +
                  (quarry[2] - self->position[2]) * cosf(self->heading);
    if (guard->mode == SENTRY_PATROL && distance > HEARING && ahead < distance / 2) return false;
    return walk_is_clear(map, (vec2){self->position[0], self->position[2]},
                         (vec2){quarry[0], quarry[2]});
}

static void change_mode(sentry *guard, sentry_mode mode, float wait) {
    guard->mode = mode;
    guard->wait = wait;
    guard->body.path.count = 0;
}

bool sentry_think(sentry *guard, walk_map *map, const vec2 beat[2], const float *quarry,
                  float seconds, vec2 velocity) {
    actor *body = &guard->body;
    float *at = body->walker.position;
    float distance = quarry ? glm_vec3_distance(at, (float *)quarry) : FLT_MAX;
    bool sees = quarry && notices(guard, map, quarry, distance);
    guard->unseen = sees ? 0 : guard->unseen + seconds;
    guard->chased = guard->mode == SENTRY_CHASE ? guard->chased + seconds : 0;
    guard->wait -= seconds;

    if (guard->mode == SENTRY_PATROL) {
        if (sees) change_mode(guard, SENTRY_ALERT, ALERT_TIME);
    } else if (guard->unseen > (quarry ? PATIENCE : ALERT_TIME)) {
        change_mode(guard, SENTRY_PATROL, REST_TIME);
    } else if (guard->wait <= 0 && quarry) {
        change_mode(guard, SENTRY_CHASE, REPLAN_TIME);
        walk_plan(map, at, (vec2){quarry[0], quarry[2]}, &body->path);
    }

    if (walk_follow(&body->path, at, guard->mode == SENTRY_CHASE ? CHASE : PACE, velocity)) {
        if (guard->mode == SENTRY_PATROL) guard->wait = REST_TIME;
    } else if (guard->mode == SENTRY_PATROL && guard->wait <= 0) {
        guard->end = !guard->end;
        walk_plan(map, at, beat[guard->end], &body->path);
    } else if (sees) {
        // A shuffle toward the knight, which turns the sentry to face him.
        walk_toward(at, (vec2){quarry[0], quarry[2]}, 0.2F, velocity);
    }
    return guard->mode == SENTRY_CHASE && sees && distance < GRASP;
}
