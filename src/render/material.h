// An object refers to a material, a material to a shader, and a shader declares its domain.
#ifndef TUSI_RENDER_MATERIAL_H
#define TUSI_RENDER_MATERIAL_H

#include "effects/queue.h"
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
    bool blocky;  ///< Magnified without filtering.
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

struct renderer;
struct program;
struct draw_item;
struct pixel_rect;

typedef struct shader {
    const char *name;
    const char *source; ///< A program from shaders/programs/ that is built on lib/mesh.glsl.
    tusi_domain domain;
    /// For a transparent shader that brings its own background: it writes depth and casts a shadow.
    bool solid;
    /// Blends though its domain does not, and still writes depth: a mistake, for teaching.
    bool blends;
    /// Optional. What the same item is drawn with at other times, to be compiled along with this.
    const struct shader *twin;
    /// Optional. Runs before each colour draw, which then has one instance. It may change texture
    /// units 0 to 5 and the framebuffer binding.
    void (*before_draw)(struct renderer *renderer, const struct draw_item *item);
    /// Optional. The pixels of the picture that `before_draw` reads, which hold the item's own.
    struct pixel_rect (*reads)(struct renderer *renderer, const struct draw_item *item);
    /// Optional. Runs in every pass with `program` in use, to set the shader's own uniforms.
    void (*bind)(struct renderer *renderer, struct program *program, const struct draw_item *item);
} shader;

/// The standard lit surface, in each domain.
extern const shader shader_opaque, shader_mask, shader_transparent;

typedef struct material {
    const shader *shader;
    texture *texture;  ///< Multiplies the vertex colour. May be NULL.
    texture *extra[3]; ///< For the shader's own use, as `u_texture0` and up. Each may be NULL.
    /// Above 0, the mesh's uv is replaced by the world position along the tangent and bitangent,
    /// at this many repeats a metre, so that instances of one mesh join up and differ.
    float world_uv;
    float cutoff; ///< In the mask domain, pixels with less alpha are discarded.
    float rim;    ///< Light at grazing angles, which lifts a figure off its background.
    bool unlit, two_sided;
    bool matte;    ///< No highlights and no rim, which makes each light cheaper.
    bool backdrop; ///< A floor or sky: drawn after the rest of its queue, which hides much of it.
    tusi_depth_state depth_state; ///< TUSI_DEPTH_AUTO follows the domain.
} material;

#endif
