#include "base/json.h"

#include <math.h>
#include <stddef.h>
#include <stdint.h>

static void put(json *out, char letter) {
    if (out->length + 1 >= out->capacity) {
        out->overflowed = true;
        if (out->length < out->capacity) out->text[out->length] = 0;
        return;
    }
    out->text[out->length++] = letter;
    out->text[out->length] = 0;
}

static void put_text(json *out, const char *text) {
    while (*text) put(out, *text++);
}

static void put_quoted(json *out, const char *text) {
    put(out, '"');
    put_text(out, text);
    put(out, '"');
}

static void begin_value(json *out, const char *name) {
    int last = out->length ? out->text[out->length - 1] : '[';
    if (last != '[' && last != '{') put(out, ',');
    if (!name) return;
    put_quoted(out, name);
    put(out, ':');
}

void json_number(json *out, const char *name, double value) {
    begin_value(out, name);
    if (!(fabs(value) <= 1e12)) {
        put_text(out, "null");
        return;
    }
    const uint64_t one = 10000;
    uint64_t rest = (uint64_t)(fabs(value) * (double)one + 0.5);
    if (value < 0 && rest) put(out, '-');
    uint64_t place = one;
    while (place * 10 <= rest) place *= 10;
    for (; place && (place >= one || rest); place /= 10) {
        if (place == one / 10) put(out, '.');
        put(out, (char)('0' + rest / place));
        rest %= place;
    }
}

void json_bool(json *out, const char *name, bool value) {
    begin_value(out, name);
    put_text(out, value ? "true" : "false");
}

void json_word(json *out, const char *name, const char *word) {
    begin_value(out, name);
    put_quoted(out, word);
}

void json_numbers(json *out, const char *name, const float *values, int count) {
    json_open(out, name, '[');
    for (int i = 0; i < count; i++) json_number(out, NULL, values[i]);
    json_close(out, ']');
}

void json_open(json *out, const char *name, char bracket) {
    begin_value(out, name);
    put(out, bracket);
}

void json_close(json *out, char bracket) {
    put(out, bracket);
}
