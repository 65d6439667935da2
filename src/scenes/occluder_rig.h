// Fades the walls of a dungeon for the figures behind them. The fades belong to the scene's state,
// which ends with one float for each wall.
#ifndef TUSI_SCENES_OCCLUDER_RIG_H
#define TUSI_SCENES_OCCLUDER_RIG_H

#include "art/dungeon.h"

typedef struct occluder_rig {
    tusi_occluder_piece *pieces; ///< One for each wall. Those of a group fade whole.
    tusi_occluder_level level;
    float *drawn_fades;  ///< As occluder_view takes them.
    occluder_view shown; ///< The holes of the last frame.
} occluder_rig;

/// For a kit whose scenery is complete.
occluder_rig *occluder_rig_create(arena *memory, const dungeon *kit);

/// The bytes of state that the fades take.
size_t occluder_rig_state_size(const occluder_rig *rig);

/// Moves the fades by `seconds`, and returns how many walls hide a subject. `eye` is for a square
/// picture: cameras frame by the shorter side, so a hole covers the same walls at any aspect.
int occluder_rig_update(occluder_rig *rig, const tusi_occluder *settings, const camera *eye,
                        const tusi_occluder_subject *subjects, int subject_count, float *fades,
                        float seconds);

/// How far the search reaches beyond the rays. When it changes, a paused scene must settle.
static inline float occluder_reach(const tusi_occluder *settings) {
    return settings->spread ? settings->radius : 0;
}

/// The state's fades, as occluder_view takes them. Valid until the next call.
const float *occluder_rig_drawn_fades(occluder_rig *rig, const float *fades);

/// Keeps `view` as `shown`, and adds its pass to the frame.
void occluder_rig_show(occluder_rig *rig, render_frame *frame, occluder_view view);

#endif
