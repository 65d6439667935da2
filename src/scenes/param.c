#include "scenes/param.h"

#include <math.h>

static double highest(const param *row) {
    if (!row->choices) return row->max;
    int last = 0;
    for (const char *at = row->choices; *at; at++) last += *at == ' ';
    return row->kind == PARAM_CHOICES ? (2 << last) - 1 : last;
}

bool param_store(const param *row, void *settings, double value) {
    if (isnan(value)) return false;
    double max = highest(row);
    if (value < row->min) value = row->min;
    if (value > max) value = max;
    if (row->step == 1) value = floor(value + 0.5);
    void *field = (char *)settings + row->offset;
    if (row->kind == PARAM_NUMBER) {
        *(float *)field = (float)value;
    } else {
        *(int *)field = (int)value;
    }
    return true;
}

double param_load(const param *row, const void *settings) {
    const void *field = (const char *)settings + row->offset;
    return row->kind == PARAM_NUMBER ? (double)*(const float *)field : *(const int *)field;
}
