// Any model under the refraction cloak, with its sparks and dust:
//
//     world->guard = cloaked_create(memory, figure);                          // in create()
//     cloaked_tick(&settings, &state->cloak, &state->walker, on, SCENE_TICK); // after gait_move()
//     cloaked_draw(frame, world->guard, &settings, &state->cloak, &state->walker, look);
#ifndef TUSI_MODEL_CLOAKED_H
#define TUSI_MODEL_CLOAKED_H

#include "effects/cloak_particles.h"
#include "model/model.h"

/// Plain data, for a scene's state. Zeroed, the figure is visible.
typedef struct cloaked_state {
    tusi_cloak_state effect;
    int footfalls;
} cloaked_state;

/// What drawing needs. Each figure in a picture has its own, though they may share a model.
typedef struct cloaked_model cloaked_model;

cloaked_model *cloaked_create(arena *memory, const model *figure);

/// Sweeps the edge toward `on`, and raises dust where the walker steps.
void cloaked_tick(const tusi_cloak *settings, cloaked_state *state, const gait *walker, bool on,
                  float seconds);

/// Like figure_draw(), with `look` from figure_look(). A NULL `state` draws it without the effect.
void cloaked_draw(render_frame *frame, cloaked_model *self, const tusi_cloak *settings,
                  const cloaked_state *state, const gait *walker, draw_item look);

#endif
