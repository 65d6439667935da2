// Small stand-ins for two parts of the C library that are large for cases that never arise here.
#include <string.h>

// The library's search is built for long texts. Ours are the names of a driver's extensions.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
char *strstr(const char *text, const char *wanted) {
    const size_t length = strlen(wanted);
    for (; strncmp(text, wanted, length) != 0; text++)
        if (!*text) return NULL;
    return (char *)text;
}

// sinf, cosf and tanf call this for angles past 400 million radians. Neighbouring floats are whole
// turns apart there, so one answer is as good as another.
// NOLINTNEXTLINE(bugprone-reserved-identifier)
int __rem_pio2_large(const double *angle, double *rest, int exponent, int terms, int precision) {
    (void)angle, (void)exponent, (void)terms, (void)precision;
    *rest = 0;
    return 0;
}
