// Stateless random numbers: the same seed gives the same value on every machine.
#ifndef TUSI_BASE_RANDOM_H
#define TUSI_BASE_RANDOM_H

#include <stdint.h>

static inline uint32_t random_bits(uint32_t seed) {
    uint32_t x = seed * 0x9e3779b1U + 0x7f4a7c15U;
    x = (x ^ (x >> 15)) * 0x85ebca6bU;
    x = (x ^ (x >> 13)) * 0xc2b2ae35U;
    return x ^ (x >> 16);
}

/// From 0 up to, but not including, 1.
static inline float random_unit(uint32_t seed) {
    return (float)(random_bits(seed) >> 8) / 16777216.0F;
}

static inline float random_between(uint32_t seed, float low, float high) {
    return low + (high - low) * random_unit(seed);
}

#endif
