// Refusals and omissions, and the memory and work that one file may take.
#include <stdlib.h>
#include <string.h>

#include "model/gltf/reader.h"

#define MAX_BYTES (768U << 20)
#define MAX_WORK 200000000U

/// Precedes each allocation. Freeing by this list also recovers what cgltf leaks on a repeated key.
typedef struct gltf_allocation {
    _Alignas(16) struct gltf_allocation *next;
    struct gltf_allocation **link;
    size_t size;
} allocation;

bool gltf_refuse(gltf_reader *reader, const char *refusal, const char *detail) {
    if (!reader->refusal) {
        reader->refusal = refusal;
        reader->detail = detail;
    }
    return false;
}

bool gltf_damaged(gltf_reader *reader, const char *detail) {
    return gltf_refuse(reader, "damaged", detail);
}

const char *gltf_refusal(const gltf_reader *reader) {
    return reader->refusal;
}

const char *gltf_detail(const gltf_reader *reader) {
    return reader->detail ? reader->detail : "";
}

void gltf_omit(gltf_reader *reader, const char *name) {
    for (int i = 0; i < reader->omission_count; i++) {
        if (strcmp(reader->omissions[i], name) == 0) return;
    }
    if (reader->omission_count < GLTF_MAX_OMISSIONS)
        reader->omissions[reader->omission_count++] = name;
}

const char *gltf_omission(const gltf_reader *reader, int index) {
    return index < reader->omission_count ? reader->omissions[index] : NULL;
}

bool gltf_spend(gltf_reader *reader, uint64_t work) {
    reader->work += work;
    return reader->work <= MAX_WORK || gltf_refuse(reader, "complex", NULL);
}

void *gltf_alloc(gltf_reader *reader, uint64_t count, size_t size) {
    const uint64_t bytes = count * size + sizeof(allocation);
    if (count > MAX_BYTES || bytes > MAX_BYTES - reader->allocated) {
        gltf_refuse(reader, "complex", NULL);
        return NULL;
    }
    allocation *made = calloc(1, bytes);
    if (!made) {
        gltf_refuse(reader, "memory", NULL);
        return NULL;
    }
    *made = (allocation){reader->allocations, &reader->allocations, bytes};
    if (made->next) made->next->link = &made->next;
    reader->allocations = made;
    reader->allocated += bytes;
    return made + 1;
}

void gltf_free(gltf_reader *reader, void *memory) {
    if (!memory) return;
    allocation *made = (allocation *)memory - 1;
    *made->link = made->next;
    if (made->next) made->next->link = made->link;
    reader->allocated -= made->size;
    free(made);
}

void gltf_close(gltf_reader *reader) {
    for (allocation *made = reader->allocations, *next = NULL; made; made = next) {
        next = made->next;
        free(made);
    }
    free(reader);
}
