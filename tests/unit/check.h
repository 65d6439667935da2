// cmocka with what it needs included first, and seeded random numbers for property tests.
#ifndef TUSI_TESTS_CHECK_H
#define TUSI_TESTS_CHECK_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/random.h"

#define TEST(name) static void name(__attribute__((unused)) void **state)

/// Unlike assert_float_equal(), this fails on NaN.
#define assert_near(actual, expected, margin)                                                      \
    check_near((double)(actual), (double)(expected), (double)(margin), __FILE__, __LINE__)

static inline void check_near(double actual, double expected, double margin, const char *file,
                              int line) {
    if (actual >= expected - margin && actual <= expected + margin) return;
    fail_msg("%s:%d: %g is not within %g of %g", file, line, actual, margin, expected);
}

static inline float next_between(uint32_t *seed, float low, float high) {
    return random_between((*seed)++, low, high);
}

static inline int next_below(uint32_t *seed, int limit) {
    return (int)(random_bits((*seed)++) % (uint32_t)limit);
}

#endif
