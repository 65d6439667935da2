// Selection outline, for GLSL ES 3.00 or GLSL 3.30. The functions drop into any fragment shader.
// With TUSI_OUTLINE_PASSES defined, the file is also the four programs that outline_gl.c runs.
// A `pixel` is a texel of the mask, and `last` is the last valid one: nothing beyond it is read.
//
// GLSL ES 3.00이나 GLSL 3.30용 선택 외곽선입니다. 함수들은 어느 프래그먼트 셰이더에나 넣어 쓸 수
// 있고, TUSI_OUTLINE_PASSES를 정의하면 이 파일이 outline_gl.c가 돌리는 프로그램 네 개가 됩니다.
// `pixel`은 마스크의 텍셀이고 `last`는 마지막 유효 텍셀이며, 그 너머는 읽지 않습니다.

// Metres in front of the eye, from a stored depth. `lens` is elements 10, 11, 14 and 15 of the
// projection, perspective or orthographic.
//
// 저장된 깊이를 카메라 앞쪽 거리(미터)로 바꿉니다. `lens`는 투영 행렬의 10, 11, 14, 15번 원소이고
// 원근 투영과 직교 투영에 모두 맞습니다.
float tusi_outline_metres(float depth, vec4 lens) {
    float z = depth * 2.0 - 1.0;
    return (lens.z - z * lens.w) / (lens.x - z * lens.y);
}

// 1 where a selected object was drawn. The test is against the cleared depth, so it holds in any
// units.
//
// 선택된 물체가 그려진 곳이면 1입니다. 지운 깊이 값과 비교하므로 단위와 무관합니다.
float tusi_outline_covered(highp sampler2D custom_depth, ivec2 pixel) {
    return float(texelFetch(custom_depth, pixel, 0).r < 1.0);
}

// 1 unless the pixel and its eight neighbours are all covered. Times "covered", it is the edge.
//
// 자신과 이웃 여덟 픽셀이 모두 덮인 곳만 0입니다. 여기에 "덮임"을 곱하면 가장자리가 됩니다.
float tusi_outline_outside_or_edge(highp sampler2D custom_depth, ivec2 pixel, ivec2 last) {
    float inside = 1.0;
    for (int y = -1; y <= 1; y++) {
        for (int x = -1; x <= 1; x++) {
            inside *= tusi_outline_covered(custom_depth, clamp(pixel + ivec2(x, y), ivec2(0), last));
        }
    }
    return 1.0 - inside;
}

// A seed is a covered pixel. Its coordinates wrap, and id 0 is no seed.
//
// 시드는 덮인 픽셀 하나입니다. 좌표는 넘치면 순환하고, 번호가 0이면 빈 시드입니다.
//
//   31        20 19         8 7      0
//  +------------+------------+--------+
//  | x          | y          | id     |
//  +------------+------------+--------+
uint tusi_outline_seed(ivec2 pixel, uint id) {
    return uint(pixel.x) << 20 | (uint(pixel.y) & 4095u) << 8 | id;
}

uint tusi_outline_seed_id(uint seed) {
    return seed & 255u;
}

// From a pixel to a seed.
//
// 픽셀에서 시드까지의 변위입니다.
ivec2 tusi_outline_offset(uint seed, ivec2 pixel) {
    return ivec2(uvec2(seed, seed << 12) - (uvec2(pixel) << 20)) >> 20;
}

uint tusi_outline_id(highp sampler2D mask, ivec2 pixel) {
    return uint(texelFetch(mask, pixel, 0).r * 255.0 + 0.5);
}

// The squared distance to no seed.
//
// 빈 시드까지의 거리 제곱입니다.
const float TUSI_OUTLINE_FAR = 1e9;

// Keeps `seed` if it belongs to one of the two nearest objects. `nearest` holds their seeds, and
// `squares` their squared distances. The second object is what gives touching objects a border.
//
// `seed`가 가장 가까운 두 물체 중 하나의 것이면 남깁니다. `nearest`는 그 둘의 시드이고 `squares`는
// 거리의 제곱입니다. 맞닿은 물체 사이의 경계선은 둘째 물체 덕분에 생깁니다.
void tusi_outline_keep_nearest(inout uvec2 nearest, inout vec2 squares, uint seed, ivec2 pixel) {
    vec2 offset = vec2(tusi_outline_offset(seed, pixel));
    float square = tusi_outline_seed_id(seed) == 0u ? TUSI_OUTLINE_FAR : dot(offset, offset);
    bool first = square < squares.x;
    uint loser = first ? nearest.x : seed;
    float loser_square = max(square, squares.x);
    bool second = tusi_outline_seed_id(seed ^ nearest.x) != 0u && loser_square <= squares.y;
    nearest = uvec2(first ? seed : nearest.x, second ? loser : nearest.y);
    squares = vec2(min(square, squares.x), second ? loser_square : squares.y);
}

// The first jump of the flood, straight from the mask.
//
// 마스크에서 바로 시작하는 첫 점프입니다.
uvec2 tusi_outline_first_jump(highp sampler2D mask, ivec2 pixel, ivec2 last, int jump) {
    uvec2 nearest = uvec2(0);
    vec2 squares = vec2(TUSI_OUTLINE_FAR);
    for (int y = -1; y <= 1; y++) {
        for (int x = -1; x <= 1; x++) {
            ivec2 other = clamp(pixel + ivec2(x, y) * jump, ivec2(0), last);
            uint seed = tusi_outline_seed(other, tusi_outline_id(mask, other));
            tusi_outline_keep_nearest(nearest, squares, seed, pixel);
        }
    }
    return nearest;
}

// A later jump, half as long as the one before. It returns the two nearest seeds. `squares` gets
// their squared distances, and `ids` the object that covers each of the nine pixels.
//
// 그 뒤의 점프로, 길이는 매번 절반이 됩니다. 가장 가까운 시드 둘을 돌려줍니다. `squares`에는 그
// 거리의 제곱이, `ids`에는 읽은 아홉 픽셀을 덮은 물체의 번호가 담깁니다.
uvec2 tusi_outline_next_jump(highp usampler2D seeds, ivec2 pixel, ivec2 last, int jump,
                             out vec2 squares, out mat3 ids) {
    uvec2 nearest = uvec2(0);
    squares = vec2(TUSI_OUTLINE_FAR);
    ids = mat3(0.0);
    for (int y = -1; y <= 1; y++) {
        vec3 row = vec3(0.0);
        for (int x = -1; x <= 1; x++) {
            ivec2 other = clamp(pixel + ivec2(x, y) * jump, ivec2(0), last);
            uvec2 pair = texelFetch(seeds, other, 0).xy;
            tusi_outline_keep_nearest(nearest, squares, pair.x, pixel);
            tusi_outline_keep_nearest(nearest, squares, pair.y, pixel);
            // A covered pixel is its own seed, so that its coordinates cancel.
            //
            // 덮인 픽셀은 자기 자신이 시드이므로 좌표가 상쇄됩니다.
            uint id = pair.x ^ tusi_outline_seed(other, 0u);
            row = vec3(row.yz, id == tusi_outline_seed_id(id) ? float(id) : 0.0);
        }
        ids = mat3(ids[1], ids[2], row);
    }
    return nearest;
}

// How much of a pixel lies outside object `id`. Straight edges stay crisp, and stairs are softened.
//
// 픽셀이 `id`번 물체의 바깥에 걸친 비율입니다. 곧은 가장자리는 그대로 두고 계단만 다듬습니다.
float tusi_outline_outside(mat3 ids, float id) {
    const vec3 tent = vec3(0.25, 0.5, 0.25);
    vec3 own = vec3(id);
    mat3 inside = mat3(equal(ids[0], own), equal(ids[1], own), equal(ids[2], own));
    float coverage = dot(tent, inside * tent);
    return clamp(1.5 - 2.0 * coverage, 0.0, 1.0);
}

// Opacity at `pixels` from the nearest covered pixel's centre. `band` is the width and the glow in
// pixels, and the glow's opacity.
//
// 가장 가까운 덮인 픽셀의 중심에서 `pixels`만큼 떨어진 곳의 불투명도입니다. `band`는 두께(픽셀),
// 번짐(픽셀), 번짐의 불투명도입니다.
float tusi_outline_band(float pixels, vec3 band) {
    float width = band.x, glow = band.y, glow_opacity = band.z;
    float beyond = pixels - 0.5 - width;
    float halo = 1.0 - clamp(beyond / max(glow, 1e-3), 0.0, 1.0);
    return mix(glow_opacity * halo * halo, 1.0, clamp(0.5 - beyond, 0.0, min(width, 1.0)));
}

#if !defined(TUSI_OUTLINE_PASSES) && !defined(TUSI_NO_STRUCTS)

// tusi_outline_keep_nearest() and tusi_outline_next_jump(), with a struct. Do not use these forms
// on phones: Adreno 6xx drivers keep only 16 bits of a struct's members. Define TUSI_NO_STRUCTS
// first to leave them out.
//
// tusi_outline_keep_nearest()와 tusi_outline_next_jump()를 구조체로 쓰는 형태입니다. Adreno 6xx
// 드라이버는 구조체 멤버를 16비트만 유지하므로 휴대폰에서는 쓰지 마세요. TUSI_NO_STRUCTS를 먼저
// 정의하면 빠집니다.
struct TusiOutlineNearest {
    uvec2 seeds;
    vec2 squares;
};

const TusiOutlineNearest TUSI_OUTLINE_NONE = TusiOutlineNearest(uvec2(0), vec2(TUSI_OUTLINE_FAR));

void tusi_outline_consider(inout TusiOutlineNearest best, uint seed, ivec2 pixel) {
    tusi_outline_keep_nearest(best.seeds, best.squares, seed, pixel);
}

TusiOutlineNearest tusi_outline_jump(highp usampler2D seeds, ivec2 pixel, ivec2 last, int jump,
                                     out mat3 ids) {
    vec2 squares;
    uvec2 nearest = tusi_outline_next_jump(seeds, pixel, last, jump, squares, ids);
    return TusiOutlineNearest(nearest, squares);
}

#endif

#ifdef TUSI_OUTLINE_PASSES
#ifdef VERTEX

void main() {
    gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0, 1.0);
}

#else

uniform highp sampler2D u_mask, u_custom_depth, u_scene_depth, u_palette;
uniform highp usampler2D u_seeds;
uniform ivec4 u_area, u_scene;
uniform vec4 u_band, u_depth, u_step;

// What outline_gl.c packs into those vectors. A corner is that of the plan's rectangle.
//
// outline_gl.c가 위 벡터에 담는 값입니다. 모서리(corner)는 계획된 사각형의 것입니다.
#define TARGET_CORNER u_area.xy
#define LAST_PIXEL u_area.zw
#define SCENE_CORNER u_scene.xy
#define HIDDEN_OPACITY u_band.w
#define JUMP_OR_STEP int(u_step.x)
#define DEPTH_TOLERANCE u_step.y
#define WHITE_METRES u_step.z
#define BLACK_METRES u_step.w

#if defined(TUSI_OUTLINE_SEED) || defined(TUSI_OUTLINE_FLOOD)

out uvec2 o_seeds;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
#ifdef TUSI_OUTLINE_SEED
    o_seeds = tusi_outline_first_jump(u_mask, pixel, LAST_PIXEL, JUMP_OR_STEP);
#else
    vec2 squares;
    mat3 ids;
    o_seeds = tusi_outline_next_jump(u_seeds, pixel, LAST_PIXEL, JUMP_OR_STEP, squares, ids);
#endif
}

#else

out vec4 o_color;

// Metres to the selection and to the scene.
//
// 선택된 물체까지와 장면까지의 거리입니다.
vec2 depths(ivec2 pixel) {
    return vec2(tusi_outline_metres(texelFetch(u_custom_depth, pixel, 0).r, u_depth),
                tusi_outline_metres(texelFetch(u_scene_depth, pixel + SCENE_CORNER, 0).r, u_depth));
}

// The premultiplied colour of the object at `pixel`. Unlike added light, it can be black.
//
// `pixel`에 있는 물체의 색에 알파를 미리 곱한 값입니다. 더하는 방식과 달리 검은색도 보입니다.
vec4 ink(ivec2 pixel, uint id) {
    vec4 color = texelFetch(u_palette, ivec2(id, 0), 0);
    if (HIDDEN_OPACITY < 1.0) {
        vec2 metres = depths(pixel);
        if (metres.x > metres.y + DEPTH_TOLERANCE) color.a *= HIDDEN_OPACITY;
    }
    return vec4(color.rgb, 1.0) * color.a;
}

#ifdef TUSI_OUTLINE_WIDE

vec4 band_of(uint seed, float square, ivec2 pixel, mat3 ids) {
    uint id = tusi_outline_seed_id(seed);
    ivec2 source = clamp(pixel + tusi_outline_offset(seed, pixel), ivec2(0), LAST_PIXEL);
    return ink(source, id) * tusi_outline_band(sqrt(square), u_band.xyz) *
           tusi_outline_outside(ids, float(id));
}

float depth_rank(uint seed) {
    return texelFetch(u_palette, ivec2(tusi_outline_seed_id(seed), 1), 0).r;
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy) - TARGET_CORNER;
    vec2 squares;
    mat3 ids;
    uvec2 nearest = tusi_outline_next_jump(u_seeds, pixel, LAST_PIXEL, 1, squares, ids);
    o_color = band_of(nearest.x, squares.x, pixel, ids);
    if (squares.y < TUSI_OUTLINE_FAR) {
        vec4 other = band_of(nearest.y, squares.y, pixel, ids);
        if (depth_rank(nearest.y) < depth_rank(nearest.x)) o_color = other + o_color * (1.0 - other.a);
        else if (squares.x > 0.0) o_color += other * (1.0 - o_color.a);
    }
}

#else

// As in tusi_outline_step.
//
// tusi_outline_step과 같은 값입니다.
const int RESULT = 0, SCENE_DEPTH = 1, CUSTOM_DEPTH = 2, OUTSIDE_OR_EDGE = 3, COVERED = 4;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy) - TARGET_CORNER;
    float covered = tusi_outline_covered(u_custom_depth, pixel);
    float outside = tusi_outline_outside_or_edge(u_custom_depth, pixel, LAST_PIXEL);
    float edge = covered * outside;
    int shown = JUMP_OR_STEP;
    if (shown == RESULT) {
        o_color = ink(pixel, tusi_outline_id(u_mask, pixel)) * edge;
    } else {
        vec2 nearness = clamp((BLACK_METRES - depths(pixel)) / (BLACK_METRES - WHITE_METRES), 0.0, 1.0);
        float grey = shown == SCENE_DEPTH       ? nearness.y
                     : shown == CUSTOM_DEPTH    ? nearness.x * covered
                     : shown == OUTSIDE_OR_EDGE ? outside
                     : shown == COVERED         ? covered
                                                : edge;
        o_color = vec4(vec3(grey), 1.0);
    }
}

#endif
#endif
#endif
#endif
