// Fades the walls of any scenery for the figures behind them. The fades belong to the scene's
// state, which ends with one float for each wall.
#ifndef TUSI_SCENES_OCCLUDER_RIG_H
#define TUSI_SCENES_OCCLUDER_RIG_H

#include "render/passes/occluder_pass.h"

typedef struct occluder_rig {
    tusi_occluder_boxes walls;
    bool *blocking;      ///< Scratch space, one for each wall.
    occluder_view shown; ///< The holes of the last frame.
} occluder_rig;

/// For scenery that is complete.
occluder_rig *occluder_rig_create(arena *memory, const scenery *static_scene);

/// The bytes of state that the fades take.
size_t occluder_rig_state_size(const occluder_rig *rig);

/// Moves the fades by `seconds`, and returns how many walls hide a subject from `eye`.
int occluder_rig_update(occluder_rig *rig, const tusi_occluder *settings, const vec3 eye,
                        const tusi_occluder_subject *subjects, int subject_count, float *fades,
                        float seconds);

/// Keeps `view` as `shown`, and adds its pass to the frame.
void occluder_rig_show(occluder_rig *rig, render_frame *frame, occluder_view view);

#endif
