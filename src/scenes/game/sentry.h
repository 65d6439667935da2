// How a sentry patrols, notices the knight and gives chase.
#ifndef TUSI_SCENES_GAME_SENTRY_H
#define TUSI_SCENES_GAME_SENTRY_H

#include "scenes/game/rules.h"

/// Chooses his velocity for this tick. `quarry` is where the knight is, or NULL if he is not to be
/// seen. Returns whether the sentry has caught him.
bool sentry_think(sentry *guard, walk_map *map, const vec2 beat[2], const float *quarry,
                  float seconds, vec2 velocity);

#endif
