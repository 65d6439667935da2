// What the files of tusi/three's wasm module share. web/three/core/wasm.js starts
// it. Each call works on the one set of settings and the one view here, which JavaScript
// fills just before.
#ifndef TUSI_THREE_GLUE_H
#define TUSI_THREE_GLUE_H

#include "effects/cloak.h"
#include "effects/interior.h"
#include "effects/occluder.h"
#include "effects/outline.h"

#define EXPORT(name) __attribute__((export_name(#name))) name
/// Declares `module_name`, a function that JavaScript provides.
#define IMPORT(module, name)                                                                       \
    __attribute__((import_module(#module), import_name(#name))) module##_##name

typedef union any_settings {
    tusi_occluder occluder;
    tusi_outline outline;
    tusi_cloak cloak;
    tusi_interior interior;
} any_settings;

extern any_settings settings;
extern tusi_view view;

/// Zeroed, or NULL if memory is short. JavaScript frees it with release().
void *allocate(size_t bytes);

#endif
