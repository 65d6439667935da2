// The game's materials. Each fragment shader is one of Tusi's GLSL strings, followed by a main().
#ifndef SHADERS_H
#define SHADERS_H

#include <raylib.h>

typedef struct Materials {
    Material lit, plain; ///< The game's own: under the sun, and in one unlit colour.
    Material fading, cloaked, facade;
} Materials;

Materials load_materials(void);

#endif
