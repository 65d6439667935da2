// Settings as they are typed on a command line.
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "app/app.h"
#include "app/view.h"

// The index of `word` among words that are separated by single spaces, or NaN.
static double word_index(const char *words, const char *word, size_t letters) {
    for (int index = 0; *words; index++) {
        const size_t length = strcspn(words, " ");
        if (length == letters && strncmp(words, word, length) == 0) return index;
        words += length + (words[length] == ' ');
    }
    return NAN;
}

// A bit for each word of `text`, or NaN. Its commas have become points.
static double word_bits(const char *words, const char *text) {
    int bits = 0;
    do {
        const size_t letters = strcspn(text, " .");
        const double index = word_index(words, text, letters);
        if (isnan(index)) return NAN;
        bits |= 1 << (int)index;
        text += letters + strspn(text + letters, " .");
    } while (*text);
    return bits;
}

static double read_color(const char *text) {
    const size_t digits = strspn(text += *text == '#', "0123456789abcdef");
    if (text[digits] || (digits != 3 && digits != 6)) return NAN;
    const long value = strtol(text, NULL, 16);
    if (digits == 6) return (double)value;
    return (double)(((value & 0xf00) << 8 | (value & 0xf0) << 4 | (value & 0xf)) * 17);
}

static double read_value(const param *row, const char *text) {
    if (row->kind == PARAM_CHOICE) return word_index(row->choices, text, strlen(text));
    if (row->kind == PARAM_CHOICES) return word_bits(row->choices, text);
    if (row->kind == PARAM_COLOR) return read_color(text);
    const double word = word_index("off on false true 0 1", text, strlen(text));
    if (row->kind == PARAM_SWITCH) return fmod(word, 2);
    char *end = NULL;
    const double number = strtod(text, &end);
    return end == text || *end ? NAN : number;
}

// Without the spaces around it, in lower case, and with a point for a decimal comma.
static void tidy(char *out, size_t room, const char *text) {
    while (isspace((unsigned char)*text)) text++;
    size_t length = strlen(text);
    while (length && isspace((unsigned char)text[length - 1])) length--;
    if (length >= room) length = 0;
    for (size_t i = 0; i < length; i++)
        out[i] = (char)(text[i] == ',' ? '.' : tolower((unsigned char)text[i]));
    out[length] = '\0';
}

bool app_set_text(app *view, const char *id, const char *text) {
    static const char *const wanted[] = {[PARAM_NUMBER] = "It takes a number.",
                                         [PARAM_SWITCH] = "It takes on or off.",
                                         [PARAM_CHOICE] = "It takes one of: ",
                                         [PARAM_CHOICES] = "It takes any of: ",
                                         [PARAM_COLOR] = "It takes a colour such as #ffcf4a."};
    char name[64], value[256];
    tidy(name, sizeof name, id);
    tidy(value, sizeof value, text);
    const param *row = view_param(view, name);
    if (app_set(view, name, row ? read_value(row, value) : NAN)) return true;
    if (!row) return false;
    view->text[0] = '\0';
    strncat(view->text, wanted[row->kind], 64);
    if (row->choices) strncat(view->text, row->choices, 1024);
    view->error = view->text;
    return false;
}
