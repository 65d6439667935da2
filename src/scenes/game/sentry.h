// How a sentry patrols, notices the knight and gives chase.
#ifndef TUSI_SCENES_GAME_SENTRY_H
#define TUSI_SCENES_GAME_SENTRY_H

#include "model/cloaked.h"
#include "scenes/walk.h"

typedef enum sentry_mode {
    SENTRY_PATROL, ///< Cloaked: on his beat, or on his way back to it.
    SENTRY_ALERT,  ///< He has seen the knight, and stands while his cloak drops.
    SENTRY_CHASE,
} sentry_mode;

/// Somebody who walks, and can be cloaked.
typedef struct actor {
    gait walker;
    cloaked_state cloak;
    walk_path path;
} actor;

typedef struct sentry {
    actor body;
    sentry_mode mode;
    int end;      ///< The end of his beat that he makes for.
    float wait;   ///< Seconds until he next decides something.
    float unseen; ///< Seconds since he saw the knight.
    float chased; ///< Seconds for which he has been running.
} sentry;

/// Chooses his velocity for this tick. `quarry` is where the knight is, or NULL if he is not to be
/// seen. Returns whether the sentry has caught him.
bool sentry_think(sentry *guard, walk_map *map, const vec2 beat[2], const float *quarry,
                  float seconds, vec2 velocity);

#endif
