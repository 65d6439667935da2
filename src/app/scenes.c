// The list of scenes. The first download has only the first.
#include <string.h>

#include "app/view.h"

#ifdef TUSI_FIRST_ONLY
#define SCENES(X) X(occluder)
#else
#define SCENES(X) X(occluder) X(cloak) X(interior) X(queues) X(outline) X(game)
#endif

#define DECLARE(name) extern const scene_type scene_##name;
#define ADDRESS(name) &scene_##name,
SCENES(DECLARE)

const scene_type *scene_find(const char *name) {
    static const scene_type *const types[] = {SCENES(ADDRESS) NULL};
    const scene_type *const *type = types;
    while (*type && strcmp((*type)->name, name) != 0) type++;
    return *type;
}
