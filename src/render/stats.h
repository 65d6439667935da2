// What a frame cost.
#ifndef TUSI_RENDER_STATS_H
#define TUSI_RENDER_STATS_H

#include <stdint.h>

/// Baking is not counted.
typedef struct render_stats {
    int32_t draw_calls, triangles;
} render_stats;

#endif
