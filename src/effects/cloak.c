#include "cloak.h"

#include <cglm/cglm.h>
#include <string.h>

#include "cloak_random.h"

#define CUT_LOW (-0.3F)
#define CUT_HIGH 2.0F
/// The height of a 42° picture at 4.3 m, in metres: the unit of `bend` and `wobble`.
#define BEND_UNIT 3.3012F
/// The shader tests depth this many pixels around a sample.
#define DEPTH_REACH 2
#define FLICKER_RATE 40.0

tusi_cloak tusi_cloak_defaults(void) {
    return (tusi_cloak){
        .strength = 1,
        .chroma = true,
        .dust = true,
        .bend = 0.055F,
        .wobble = 0.012F,
        .fringe = 0.3F,
        .transmission = 0.94F,
        .rim = 0.25F,
        .rim_color = {0.7F, 0.9F, 1},
        .edge_color = {0.0513F, 0.7454F, 1}, // #40e0ff
        .roughness = 0.07F,
        .flicker = 0.3F,
        .sweep_time = 1.1F,
        .spark_rate = 180,
    };
}

float tusi_cloak_sweep(const tusi_cloak *settings, float progress, bool on, float seconds) {
    const float step = settings->sweep_time > 0 ? seconds / settings->sweep_time : 1;
    return glm_clamp_zo(on ? progress + step : progress - step);
}

float tusi_cloak_cut(float progress) {
    return glm_lerp(CUT_LOW, CUT_HIGH, glm_smoothstep(0, 1, progress));
}

static float lattice(int x, int y, int cells, uint32_t stream) {
    return tusi_cloak_random((uint32_t)((x & (cells - 1)) + (y & (cells - 1)) * cells), stream);
}

/// Tiling value noise from 0 to 1. `cells` is a power of two.
static float octave(float u, float v, int cells, uint32_t stream) {
    const float x = u * (float)cells, y = v * (float)cells;
    const int left = (int)floorf(x), low = (int)floorf(y);
    const float across = glm_smooth(x - (float)left);
    float rows[2];
    for (int i = 0; i < 2; i++) {
        rows[i] = glm_lerp(lattice(left, low + i, cells, stream),
                           lattice(left + 1, low + i, cells, stream), across);
    }
    return glm_lerp(rows[0], rows[1], glm_smooth(y - (float)low));
}

static float noise(float u, float v, uint32_t channel) {
    const float sum = 0.55F * octave(u, v, 4, channel) + 0.3F * octave(u, v, 8, channel + 2) +
                      0.15F * octave(u, v, 16, channel + 4);
    // A sum of octaves crowds the middle, so stretch it to use the whole range.
    return glm_clamp_zo(0.5F + (sum - 0.5F) * 1.5F);
}

void tusi_cloak_bake_noise(uint8_t *texels) {
    for (int y = 0; y < TUSI_CLOAK_NOISE_SIZE; y++) {
        for (int x = 0; x < TUSI_CLOAK_NOISE_SIZE; x++) {
            const float u = ((float)x + 0.5F) / TUSI_CLOAK_NOISE_SIZE;
            const float v = ((float)y + 0.5F) / TUSI_CLOAK_NOISE_SIZE;
            for (uint32_t channel = 0; channel < 2; channel++) {
                *texels++ = (uint8_t)roundf(255 * noise(u, v, channel));
            }
        }
    }
}

static float body_scale(const tusi_box *bounds) {
    return TUSI_CLOAK_HEIGHT / glm_max(bounds->max[1] - bounds->min[1], 1e-6F);
}

// The same as tusi_cloak_distance() in cloak.glsl.
float tusi_cloak_level(const tusi_cloak *settings, const tusi_box *bounds, const float point[3]) {
    const float scale = body_scale(bounds), height = (point[1] - bounds->min[1]) * scale;
    const float rough =
        noise(point[0] * scale * 1.5F + height * 0.3F, point[2] * scale * 1.5F + height * 0.4F, 0);
    return height + (rough * 2 - 1) * settings->roughness;
}

/// Pixels for one unit of `bend`, where clip w is 1. It is the same on both axes.
static float bend_scale(const tusi_cloak *settings, const tusi_cloak_view *view) {
    return settings->strength * BEND_UNIT * view->projection[5] * 0.5F *
           (float)view->viewport.height;
}

static float fringe(const tusi_cloak *settings) {
    return settings->chroma ? settings->fringe : 0;
}

tusi_cloak_rect tusi_cloak_region(const tusi_cloak *settings, const tusi_cloak_view *view,
                                  const tusi_box *box) {
    mat4 to_view, to_clip;
    memcpy(to_view, view->view, sizeof to_view);
    memcpy(to_clip, view->projection, sizeof to_clip);
    glm_mat4_mul(to_clip, to_view, to_clip);

    const float size[2] = {(float)view->viewport.width, (float)view->viewport.height};
    const float reach = (fabsf(settings->bend) + 0.5F * fabsf(settings->wobble)) *
                        (1 + fabsf(fringe(settings))) * fabsf(bend_scale(settings, view));
    float low[2] = {FLT_MAX, FLT_MAX}, high[2] = {-FLT_MAX, -FLT_MAX};
    int behind = 0;
    for (int corner = 0; corner < 8; corner++) {
        vec4 point = {0, 0, 0, 1};
        for (int i = 0; i < 3; i++) point[i] = (corner >> i) & 1 ? box->max[i] : box->min[i];
        glm_mat4_mulv(to_clip, point, point);
        if (point[3] < 1e-4F) {
            behind++;
            continue;
        }
        for (int i = 0; i < 2; i++) {
            const float pixel = (point[i] / point[3] * 0.5F + 0.5F) * size[i];
            const float padding = reach / point[3] + DEPTH_REACH + 1;
            low[i] = glm_min(low[i], pixel - padding);
            high[i] = glm_max(high[i], pixel + padding);
        }
    }
    if (behind == 8) return (tusi_cloak_rect){0};
    if (behind > 0) return view->viewport; // A box around the eye can reach any pixel.

    const int left = (int)glm_clamp(low[0], 0, size[0]),
              bottom = (int)glm_clamp(low[1], 0, size[1]);
    return (tusi_cloak_rect){view->viewport.x + left, view->viewport.y + bottom,
                             (int)glm_clamp(high[0] + 1, 0, size[0]) - left,
                             (int)glm_clamp(high[1] + 1, 0, size[1]) - bottom};
}

/// Wrapped in double precision, so that a shader sees small numbers after any time.
static float turns(double count) {
    return (float)(count - floor(count));
}

void tusi_cloak_glass_uniform(const tusi_cloak *settings, const tusi_cloak_view *view,
                              tusi_cloak_rect region, double time, float glass[16]) {
    const float scale = bend_scale(settings, view), rim = settings->rim;
    const float *tint = settings->rim_color;
    const float columns[4][4] = {
        {(float)region.x + 0.5F, (float)region.y + 0.5F, (float)(region.x + region.width) - 0.5F,
         (float)(region.y + region.height) - 0.5F},
        {settings->bend * scale, settings->wobble * scale, fringe(settings)},
        {tint[0] * rim, tint[1] * rim, tint[2] * rim, settings->transmission},
        {turns(time * 0.12), turns(time * -0.2)},
    };
    memcpy(glass, columns, sizeof columns);
}

void tusi_cloak_edge_uniform(const tusi_cloak *settings, const tusi_box *bounds, float progress,
                             double time, float edge[16]) {
    const float cut = tusi_cloak_cut(progress);
    const float *color = settings->edge_color;
    // The pattern's trail dies away once the edge has left the head, so that none is left over.
    const float trail = 0.5F * (1 - glm_smoothstep(TUSI_CLOAK_HEIGHT, CUT_HIGH, cut));
    const float columns[4][4] = {
        {cut, bounds->min[1], body_scale(bounds), settings->roughness},
        {color[0], color[1], color[2], trail},
        {settings->flicker, 2 * GLM_PIf * turns(time * FLICKER_RATE / (2 * GLM_PI))},
    };
    memcpy(edge, columns, sizeof columns);
}
