// The list of scenes.
#ifndef TUSI_APP_SCENES_H
#define TUSI_APP_SCENES_H

#include "scenes/scene.h"

/// NULL if this build lacks it.
const scene_type *scene_find(const char *name);

#endif
