// The effects that a view can go on without, if the driver refuses one of their shaders.
#ifndef TUSI_RENDER_EFFECT_H
#define TUSI_RENDER_EFFECT_H

typedef enum effect_id {
    EFFECT_NONE,
    EFFECT_OCCLUDER,
    EFFECT_CLOAK,
    EFFECT_INTERIOR,
    EFFECT_OUTLINE,
    EFFECT_PICKING,
    EFFECT_COUNT
} effect_id;

/// As the element's `state.failed` lists them.
static const char *const effect_names[EFFECT_COUNT] = {"",         "occluder", "cloak",
                                                       "interior", "outline",  "picking"};

#endif
