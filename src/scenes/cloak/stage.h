// The castle hall that the cloak is shown in, and the things that the reader can switch into it.
#ifndef TUSI_SCENES_CLOAK_STAGE_H
#define TUSI_SCENES_CLOAK_STAGE_H

#include "art/dungeon.h"

typedef struct cloak_stage {
    dungeon *kit;
    texture chequers, fresco;
    material mural;
    mesh *brazier, *screen, *panes, *pillar;
} cloak_stage;

void cloak_stage_build(cloak_stage *self, arena *memory, const stand_ins *loaded);

/// Sets the frame's scenery and atmosphere, and adds the torches' flames. Add the camera first.
void cloak_stage_draw(const cloak_stage *self, render_frame *frame);

/// Two braziers, behind the walker.
void cloak_stage_add_flames(const cloak_stage *self, render_frame *frame);

/// A screen of stained glass, behind him.
void cloak_stage_add_pane(const cloak_stage *self, render_frame *frame);

/// A column of green marble, in front of him.
void cloak_stage_add_pillar(const cloak_stage *self, render_frame *frame);

#endif
