// Random numbers for the cloak's own files. Internal.
//
// 은신 효과 안에서만 쓰는 난수입니다.
#ifndef TUSI_CLOAK_RANDOM_H
#define TUSI_CLOAK_RANDOM_H

#include <stdint.h>

/// From 0 up to 1, and the same on every machine.
///
/// 0 이상 1 미만이며, 어느 기기에서나 같습니다.
static inline float tusi_cloak_random(uint32_t seed, uint32_t stream) {
    uint32_t x = seed * 0x2c1b3c6dU + stream * 0x297a2d39U + 0x68e31da4U;
    x = (x ^ (x >> 16)) * 0x7feb352dU;
    x = (x ^ (x >> 15)) * 0x846ca68bU;
    return (float)((x ^ (x >> 16)) >> 8) / 16777216.0F;
}

#endif
