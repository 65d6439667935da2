// JavaScript's Math in place of the C library's, whose tables would be a fifth of the download.
#include <math.h>

#define FROM_MATH(name) __attribute__((import_module("Math"), import_name(#name))) math_##name

double FROM_MATH(sin)(double angle);
double FROM_MATH(cos)(double angle);
double FROM_MATH(exp)(double power);
double FROM_MATH(pow)(double base, double power);

float sinf(float angle) {
    return (float)math_sin(angle);
}

float cosf(float angle) {
    return (float)math_cos(angle);
}

float expf(float power) {
    return (float)math_exp(power);
}

float powf(float base, float power) {
    return (float)math_pow(base, power);
}
