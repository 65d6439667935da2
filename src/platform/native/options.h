// The native program's command line.
#ifndef TUSI_PLATFORM_NATIVE_OPTIONS_H
#define TUSI_PLATFORM_NATIVE_OPTIONS_H

#include "app/app.h"

#define OPTIONS_MAX_SETTINGS 64

typedef struct options {
    const char *scene;
    int width, height;
    float pixel_ratio;
    quality_level quality;
    double seek;
    float camera[3]; ///< NaN keeps the scene's own value.
    struct {
        const char *id, *text;
    } settings[OPTIONS_MAX_SETTINGS];
    int setting_count;
    bool tapped;
    float tap[2];
    const char *shot;
    bool print_state;
    int bench_frames;
} options;

/// On a mistake, prints it with the usage and returns false. The result points into `argv`.
bool options_parse(options *out, int argc, char **argv);

#endif
