#include "base/arena.h"

#include <stdint.h>
#include <stdlib.h>

enum { ALIGNMENT = 32 };

struct arena_block {
    struct arena_block *next;
};

void *arena_alloc(arena *memory, size_t size) {
    struct arena_block *block = calloc(1, sizeof *block + ALIGNMENT + size);
    if (!block) __builtin_trap();
    block->next = memory->blocks;
    memory->blocks = block;
    char *start = (char *)(block + 1);
    return start + (-(uintptr_t)start & (ALIGNMENT - 1));
}

void arena_free(arena *memory) {
    while (memory->blocks) {
        struct arena_block *next = memory->blocks->next;
        free(memory->blocks);
        memory->blocks = next;
    }
}
