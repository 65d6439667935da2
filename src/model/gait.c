// Footwork. Each foot is either fixed to the ground or on its way to its next landing, so nothing
// slides when the walker starts, stops, turns or changes pace.
#include "model/model.h"

#define STANDING_PACE 0.02F // Metres a second. Any slower is standing still.
#define TOP_PACE 5.0F       // The legs go no faster than this.
#define TELEPORT 1.0F       // Metres in one tick that are not a walk at all.
#define LONGEST_REACH 0.6F  // A planted foot is dragged rather than left further behind.
#define WIDEST_TWIST 0.8F   // It pivots rather than twist further.
#define TOP_TURN 9.0F       // Radians a second.

static float rest_side(int foot) {
    return foot == 0 ? GAIT_FOOT_SPREAD : -GAIT_FOOT_SPREAD;
}

/// The share of the way that a smoothed value goes in one tick.
static float approach(float rate, float seconds) {
    return rate * seconds / (1.0F + rate * seconds);
}

static bool at_rest(const gait_foot *foot) {
    return foot->swing == 0.0F &&
           fabsf(foot->side) + fabsf(foot->ahead) + 0.2F * fabsf(foot->twist) < 0.04F;
}

/// One tick's motion, in the walker's axes after it has turned.
typedef struct motion {
    float side, ahead, turn;
    float strides; ///< How far the cycle advances.
    float duty;    ///< The share of a stride that a foot spends on the ground.
} motion;

/// Moves a foot against the walker's motion, which leaves it where it was in the world.
static void hold(gait_foot *foot, float rest, const motion *moved) {
    const float x = foot->side + rest;
    const float cosine = cosf(moved->turn);
    const float sine = sinf(moved->turn);
    foot->side = x * cosine - foot->ahead * sine - moved->side - rest;
    foot->ahead = x * sine + foot->ahead * cosine - moved->ahead;
    foot->twist = glm_clamp(foot->twist - moved->turn, -WIDEST_TWIST, WIDEST_TWIST);
}

/// Carries a lifted foot toward where it should land, `left` strides from now.
static void carry(gait_foot *foot, float left, const motion *moved) {
    const float before = glm_smooth(foot->swing);
    const bool lands = left <= 0.0F;
    foot->swing += (1.0F - foot->swing) * moved->strides / (moved->strides + glm_max(left, 0.0F));
    const float share = lands ? 1.0F : (glm_smooth(foot->swing) - before) / (1.000001F - before);
    // Ticks until the body passes over the landing place.
    const float lead = (left + 0.42F * moved->duty) / moved->strides;
    foot->side += (moved->side * lead - foot->side) * share;
    foot->ahead += (moved->ahead * lead - foot->ahead) * share;
    foot->twist -= foot->twist * share;
    if (lands) foot->swing = 0.0F;
}

static void step(gait *walker, const motion *moved, bool moving) {
    const float before = walker->cycle;
    walker->cycle += moved->strides;
    for (int i = 0; i < 2; i++) {
        gait_foot *foot = &walker->feet[i];
        const float offset = 0.5F * (float)i;
        const float phase = walker->cycle - offset - floorf(before - offset);
        hold(foot, rest_side(i), moved);
        const float reach = sqrtf(foot->side * foot->side + foot->ahead * foot->ahead);
        // Too late in its phase, a foot would have to snap forward, so it sits that step out.
        const bool due = phase > moved->duty || (reach > 0.5F && phase > 0.2F);
        if (foot->swing > 0.0F || (due && phase < 0.85F && (moving || !at_rest(foot)))) {
            carry(foot, 1.0F - phase, moved);
        } else if (reach > LONGEST_REACH) {
            foot->side *= LONGEST_REACH / reach;
            foot->ahead *= LONGEST_REACH / reach;
        }
    }
    walker->stepping = moving || !at_rest(&walker->feet[0]) || !at_rest(&walker->feet[1]);
}

void gait_move(gait *walker, const vec3 position, float seconds) {
    float x = position[0] - walker->position[0];
    float z = position[2] - walker->position[2];
    float length = sqrtf(x * x + z * z);
    for (int axis = 0; axis < 3; axis++) walker->position[axis] = position[axis];
    if (seconds <= 0.0F) return;
    if (length > TELEPORT) x = z = length = 0.0F;

    const float pace = glm_min(length / seconds, TOP_PACE);
    const bool moving = pace > STANDING_PACE;
    motion moved = {0};
    if (moving) {
        const float error = remainderf(atan2f(x, z) - walker->heading, 2.0F * GLM_PIf);
        const float limit = TOP_TURN * seconds;
        moved.turn = glm_clamp(error * approach(12.0F, seconds), -limit, limit);
        moved.side = length * sinf(error - moved.turn);
        moved.ahead = length * cosf(error - moved.turn);
        walker->heading = remainderf(walker->heading + moved.turn, 2.0F * GLM_PIf);
    }
    walker->distance += length;
    walker->speed += (pace - walker->speed) * approach(9.0F, seconds);
    walker->trail += (walker->speed - walker->trail) * approach(4.0F, seconds);
    walker->turn += (moved.turn / seconds - walker->turn) * approach(5.0F, seconds);
    if (!moving && !walker->stepping) return;

    // Feet side by side are halfway through a step, so that is where a walk begins.
    if (!walker->stepping) walker->cycle = floorf(2.0F * walker->cycle) * 0.5F + 0.2F;
    const float cadence = moving ? 0.55F + 0.34F * pace + 0.06F * fabsf(walker->turn) : 1.1F;
    moved.strides = cadence * seconds;
    moved.duty = glm_clamp(0.77F - 0.14F * glm_max(pace, walker->speed), 0.3F, 0.62F);
    step(walker, &moved, moving);
}

void gait_last_footfall(const gait *walker, vec3 place) {
    const int last = walker->cycle - floorf(walker->cycle) < 0.5F ? 0 : 1;
    const float x = walker->feet[last].side + rest_side(last);
    const float z = walker->feet[last].ahead;
    const float cosine = cosf(walker->heading);
    const float sine = sinf(walker->heading);
    place[0] = walker->position[0] + x * cosine + z * sine;
    place[1] = walker->position[1];
    place[2] = walker->position[2] - x * sine + z * cosine;
}
