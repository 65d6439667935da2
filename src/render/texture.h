// Pictures for surfaces, described as plain data.
#ifndef TUSI_RENDER_TEXTURE_H
#define TUSI_RENDER_TEXTURE_H

#include "render/mesh.h"

#define TEXTURE_MAX_LAYERS 8

/// sRGB pixels with straight alpha, four bytes each. The top row is first.
typedef struct image {
    int width, height;
    const uint8_t *pixels;
} image;

typedef enum texture_wrap { WRAP_REPEAT, WRAP_CLAMP, WRAP_MIRROR } texture_wrap;

/// A mipmapped texture array, or cube map, painted on the GPU when it is first drawn.
typedef struct texture {
    int width, height;
    int layers; ///< 6 for a cube map.
    bool cube;
    /// Sampling it gives linear colour. Otherwise it holds the square roots, which a software
    /// rasterizer filters several times faster, and which lib/mesh.glsl squares.
    bool srgb;
    bool sharp;   ///< Filtered anisotropically, which costs time: for a floor seen at a low angle.
    bool upright; ///< An image's top row lies at v = 1, as on a wall, rather than at v = 0.
    texture_wrap wrap[2];
    /// A program from shaders/paint/. It includes lib/paint.glsl and defines
    /// `vec4 paint(vec2 uv, int layer)`, which returns linear colour and alpha.
    const char *painter;
    float painter_values[4]; ///< The painter's `u_values`.
    /// Above 0, alpha is height rather than opacity, and this is its whole range as a share of the
    /// texture's width. The surface then gets normals and darker crevices from it.
    float relief;
    const image *images[TEXTURE_MAX_LAYERS]; ///< Each replaces the painter on its layer.
    gpu_cache gpu;
} texture;

#endif
