// The game itself, with no picture: the knight, the sentries, the loot and the gate.
#ifndef TUSI_SCENES_GAME_RULES_H
#define TUSI_SCENES_GAME_RULES_H

#include "scenes/game/castle.h"
#include "scenes/game/sentry.h"

#define GAME_RUN 3.3F         ///< The knight's top speed, in metres a second.
#define GAME_POTION_TIME 8.0F ///< Seconds of cloak.
#define GAME_CARD_TIME 1.5F   ///< Seconds after a round in which a late press starts nothing.

typedef enum game_phase { GAME_PLAYING, GAME_CAUGHT, GAME_WON } game_phase;

/// Plain data.
typedef struct game {
    actor knight;
    sentry sentries[CASTLE_SENTRIES];
    game_phase phase;
    float clock, ended;       ///< Seconds since this round began, and since it ended.
    float taken[CASTLE_LOOT]; ///< The clock when each was picked up, or 0.
    int held[LOOT_COUNT];
    float potion; ///< Seconds of cloak left.
    float gate;   ///< 0 is shut, and 1 fully raised.
    bool played;  ///< The reader has made a move, and the game no longer plays itself.
} game;

/// Begins a round. The reader keeps control, if they have it.
void game_start(game *play);

/// `velocity` is the reader's steering, or zero. With `autoplay`, it plays itself until the reader
/// makes a move.
void game_tick(game *play, const castle *level, const vec2 velocity, bool autoplay, float seconds);

/// The reader sends the knight somewhere.
void game_go(game *play, const castle *level, const vec2 place);

/// The reader's one button: drinks a potion, or starts again once the round is over.
void game_confirm(game *play);

/// Where the knight must go next: to the key, and then out through the gate.
const float *game_goal(const game *play);

/// How many sentries are after the knight.
int game_pursuers(const game *play);

#endif
