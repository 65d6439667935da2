// Writes the plain data that a view reports. Names and words are literals that need no escaping.
#ifndef TUSI_BASE_JSON_H
#define TUSI_BASE_JSON_H

#include <stdbool.h>

typedef struct json {
    char *text; ///< Always terminated.
    int capacity, length;
    bool overflowed;
} json;

// In each of these, `name` is NULL inside an array and for the outermost value.

/// To four decimals. NaN and anything beyond 1e12 are written as null.
void json_number(json *out, const char *name, double value);
void json_bool(json *out, const char *name, bool value);
void json_word(json *out, const char *name, const char *word);
void json_numbers(json *out, const char *name, const float *values, int count);

/// `bracket` is '{' or '[' to open, and '}' or ']' to close.
void json_open(json *out, const char *name, char bracket);
void json_close(json *out, char bracket);

#endif
