#include "scenes/game/signpost.h"

#define REPLAN_DISTANCE 0.5F // Metres.

signpost_reading signpost_read(signpost *post, const game *play, walk_map *map, float azimuth) {
    const float *position = play->knight.walker.position;
    vec2 at = {position[0], position[2]};
    if (post->goal != game_goal(play) || glm_vec2_distance(at, post->from) > REPLAN_DISTANCE) {
        post->goal = game_goal(play);
        glm_vec2_copy(at, post->from);
        walk_plan(map, position, post->goal, &post->way);
    }
    float distance = 0;
    float *corner = at, *ahead = at;
    for (int i = 0; i < post->way.count; i++) {
        if (i == 0 || walk_is_clear(map, at, post->way.points[i])) ahead = post->way.points[i];
        distance += glm_vec2_distance(corner, post->way.points[i]);
        corner = post->way.points[i];
    }
    // North, along -Z, is the top of the picture for a camera at azimuth 0.
    const float from_north = glm_deg(atan2f(ahead[0] - at[0], at[1] - ahead[1]));
    return (signpost_reading){from_north + azimuth, distance};
}
