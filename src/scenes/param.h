// A parameter is one row of a scene's params.def. scenes/param_table.h turns the rows into a
// settings struct and a table of these; the build turns the same rows into the page's controls.
#ifndef TUSI_SCENES_PARAM_H
#define TUSI_SCENES_PARAM_H

#include <stdbool.h>
#include <stddef.h>

typedef enum param_kind {
    PARAM_NUMBER,
    PARAM_SWITCH,
    PARAM_CHOICE,  ///< The index of one choice.
    PARAM_CHOICES, ///< A bit for each of several.
    PARAM_COLOR,
} param_kind;

typedef struct param {
    const char *id;
    param_kind kind;
    size_t offset; ///< Of a float for a number, and of an int otherwise.
    float initial, min, max, step;
    const char *choices; ///< Separated by spaces.
} param;

/// Clamps `value` and stores it. A step of 1 also rounds it. False for NaN.
bool param_store(const param *row, void *settings, double value);

double param_load(const param *row, const void *settings);

#endif
