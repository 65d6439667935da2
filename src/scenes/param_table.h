// Makes `scene_settings`, a struct with a field for each row of the file that PARAMS names, and
// `scene_params`, its table. Include it once, in the file that defines a scene:
//
//     #define PARAMS "scenes/occluder/params.def"
//     #include "scenes/param_table.h"
#include "scenes/param.h"

#ifdef PARAMS

#define NUMBER(id, field, initial, min, max, step) float field;
#define SWITCH(id, field, initial) int field;
#define CHOICE(id, field, initial, choices) int field;
#define CHOICES(id, field, initial, choices) int field;
#define COLOR(id, field, initial) int field;
typedef struct scene_settings {
#include PARAMS
} scene_settings;
#undef NUMBER
#undef SWITCH
#undef CHOICE
#undef CHOICES
#undef COLOR

#define PARAM_ROW(id, kind, field, initial, min, max, step, choices)                               \
    {id,                                                                                           \
     kind,                                                                                         \
     offsetof(scene_settings, field),                                                              \
     (float)(initial),                                                                             \
     (float)(min),                                                                                 \
     (float)(max),                                                                                 \
     (float)(step),                                                                                \
     choices},
#define NUMBER(id, field, initial, min, max, step)                                                 \
    PARAM_ROW(id, PARAM_NUMBER, field, initial, min, max, step, NULL)
#define SWITCH(id, field, initial) PARAM_ROW(id, PARAM_SWITCH, field, initial, 0, 1, 1, NULL)
#define CHOICE(id, field, initial, choices)                                                        \
    PARAM_ROW(id, PARAM_CHOICE, field, initial, 0, 0, 1, choices)
#define CHOICES(id, field, initial, choices)                                                       \
    PARAM_ROW(id, PARAM_CHOICES, field, 1 << (initial), 0, 0, 1, choices)
#define COLOR(id, field, initial) PARAM_ROW(id, PARAM_COLOR, field, initial, 0, 0xffffff, 1, NULL)
static const param scene_params[] = {
#include PARAMS
};
#undef PARAM_ROW
#undef NUMBER
#undef SWITCH
#undef CHOICE
#undef CHOICES
#undef COLOR

#endif
