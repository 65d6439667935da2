// Tells the reader which way the key is, and then the gate, along a way that can be walked.
#ifndef TUSI_SCENES_GAME_SIGNPOST_H
#define TUSI_SCENES_GAME_SIGNPOST_H

#include "scenes/game/rules.h"

/// The way as last planned. It starts zeroed, and is no part of the game's state.
typedef struct signpost {
    const float *goal;
    vec2 from;
    walk_path way;
} signpost;

typedef struct signpost_reading {
    float bearing;  ///< Degrees clockwise from the top of the picture.
    float distance; ///< Metres to walk.
} signpost_reading;

/// Plans again if the knight has moved far, or has a new goal. `azimuth` is the camera's, in
/// degrees.
signpost_reading signpost_read(signpost *post, const game *play, walk_map *map, float azimuth);

#endif
