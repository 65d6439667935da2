// Memory that lives as long as a scene, and is freed all at once.
#ifndef TUSI_BASE_ARENA_H
#define TUSI_BASE_ARENA_H

#include <stddef.h>

typedef struct arena {
    struct arena_block *blocks;
} arena;

/// Zeroed, and aligned for cglm's types. Meant for the few megabytes that a scene builds in code,
/// so it traps rather than return NULL: memory sized by a user's file is allocated elsewhere.
void *arena_alloc(arena *memory, size_t size);

#define ARENA_NEW(memory, type, count) ((type *)arena_alloc(memory, sizeof(type) * (size_t)(count)))
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

void arena_free(arena *memory);

#endif
