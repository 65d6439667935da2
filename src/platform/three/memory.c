// A heap for the few levels and cloaks of a game, at a tenth of the size of the C library's. A
// block's size is a power of two, and a freed block waits for the next request of that size.
#include <stdint.h>

#include "glue.h"

enum { PAGE_BYTES = 1 << 16, LEAST_POWER = 11, MOST_POWER = 30 };

typedef struct block {
    struct block *next_free;
    int power;
    _Alignas(16) uint8_t payload[];
} block;

static block *freed[MOST_POWER + 1];
/// What is left of the pages that were last taken.
static uintptr_t spare_start, spare_bytes;

/// JavaScript's views of the memory have to be made again.
void IMPORT(env, memory_grown)(void);

static block *new_block(size_t bytes) {
    if (bytes > spare_bytes) {
        const size_t pages = (bytes + PAGE_BYTES - 1) / PAGE_BYTES;
        const size_t first_page = __builtin_wasm_memory_grow(0, pages);
        if (first_page == SIZE_MAX) return NULL;
        env_memory_grown();
        spare_start = first_page * PAGE_BYTES;
        spare_bytes = pages * PAGE_BYTES;
    }
    spare_bytes -= bytes;
    return (block *)(spare_start + spare_bytes); // NOLINT(performance-no-int-to-ptr)
}

void *allocate(size_t bytes) {
    int power = LEAST_POWER;
    while (bytes > (1U << power) - sizeof(block)) {
        if (++power > MOST_POWER) return NULL;
    }
    block *taken = freed[power] ? freed[power] : new_block(1U << power);
    if (!taken) return NULL;
    freed[power] = taken->next_free;
    taken->power = power;
    return memset(taken->payload, 0, bytes);
}

/// Takes what allocate() returned, or NULL.
void EXPORT(release)(uint8_t *payload) {
    if (!payload) return;
    block *given = (block *)payload - 1;
    given->next_free = freed[given->power];
    freed[given->power] = given;
}
