// Selection outline, for GLSL ES 3.00. The functions drop into any fragment shader. With
// TUSI_OUTLINE_PASSES defined, the file is also the four programs that outline_gl.c runs.
// A `pixel` is a texel of the mask, and `last` is the last valid one: nothing beyond it is read.
//
// GLSL ES 3.00용 선택 외곽선입니다. 함수들은 어느 프래그먼트 셰이더에나 넣어 쓸 수 있고,
// TUSI_OUTLINE_PASSES를 정의하면 이 파일이 그대로 outline_gl.c가 돌리는 프로그램 네 개가 됩니다.
// `pixel`은 마스크의 텍셀이고 `last`는 마지막 유효 텍셀이며, 그 너머는 읽지 않습니다.

// Metres in front of the eye, from a stored depth. `lens` is elements 10, 11, 14 and 15 of the
// projection, perspective or orthographic.
// 저장된 깊이를 카메라 앞쪽 거리(미터)로 바꿉니다. `lens`는 투영 행렬의 10, 11, 14, 15번 원소이고
// 원근 투영과 직교 투영에 모두 맞습니다.
float tusi_outline_metres(float depth, vec4 lens) {
    float z = depth * 2.0 - 1.0;
    return (lens.z - z * lens.w) / (lens.x - z * lens.y);
}

// 1 where a selected object was drawn. The test is against the cleared depth, so it holds in any
// units. 선택된 물체가 그려진 곳이면 1입니다. 지운 깊이 값과 비교하므로 단위와 무관합니다.
float tusi_outline_covered(highp sampler2D custom_depth, ivec2 pixel) {
    return float(texelFetch(custom_depth, pixel, 0).r < 1.0);
}

// 1 unless the pixel and its eight neighbours are all covered. Times "covered", it is the edge.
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

// A seed is a covered pixel: 12 bits each of x and y, which wrap, and 8 of id. Id 0 is no seed.
// 시드는 덮인 픽셀 하나입니다. x와 y가 12비트씩(넘치면 순환), 번호가 8비트이고, 0번은 빈 시드입니다.
uint tusi_outline_seed(ivec2 pixel, uint id) {
    return uint(pixel.x) << 20 | (uint(pixel.y) & 4095u) << 8 | id;
}

uint tusi_outline_id(highp sampler2D mask, ivec2 pixel) {
    return uint(texelFetch(mask, pixel, 0).r * 255.0 + 0.5);
}

// From a pixel to a seed. 픽셀에서 시드까지의 변위입니다.
ivec2 tusi_outline_offset(uint seed, ivec2 pixel) {
    return ivec2(uvec2(seed, seed << 12) - (uvec2(pixel) << 20)) >> 20;
}

// The seeds of the two nearest objects, and their squared distances. The second is what gives
// touching objects a border. 가장 가까운 두 물체의 시드와 거리의 제곱입니다. 맞닿은 물체 사이의
// 경계선은 둘째 시드 덕분에 생깁니다.
struct TusiOutlineNearest {
    uvec2 seeds;
    vec2 squares;
};

const TusiOutlineNearest TUSI_OUTLINE_NONE = TusiOutlineNearest(uvec2(0), vec2(1e9));

// Keeps `seed` if it is one of the two. `seed`가 그 둘에 들면 남깁니다.
void tusi_outline_consider(inout TusiOutlineNearest best, uint seed, ivec2 pixel) {
    vec2 offset = vec2(tusi_outline_offset(seed, pixel));
    float square = (seed & 255u) == 0u ? 1e9 : dot(offset, offset);
    bool first = square < best.squares.x;
    uint loser = first ? best.seeds.x : seed;
    float loser_square = max(square, best.squares.x);
    bool second = ((seed ^ best.seeds.x) & 255u) != 0u && loser_square <= best.squares.y;
    best.seeds = uvec2(first ? seed : best.seeds.x, second ? loser : best.seeds.y);
    best.squares = vec2(min(square, best.squares.x), second ? loser_square : best.squares.y);
}

// The first jump of the flood, straight from the mask. 마스크에서 바로 시작하는 첫 점프입니다.
uvec2 tusi_outline_first_jump(highp sampler2D mask, ivec2 pixel, ivec2 last, int jump) {
    TusiOutlineNearest best = TUSI_OUTLINE_NONE;
    for (int y = -1; y <= 1; y++) {
        for (int x = -1; x <= 1; x++) {
            ivec2 other = clamp(pixel + ivec2(x, y) * jump, ivec2(0), last);
            tusi_outline_consider(best, tusi_outline_seed(other, tusi_outline_id(mask, other)), pixel);
        }
    }
    return best.seeds;
}

// A later jump, half as long as the one before. `ids` gets the object at each of the nine pixels.
// 그 뒤의 점프로, 길이는 매번 절반이 됩니다. `ids`에는 읽은 아홉 픽셀에 있는 물체의 번호가 담깁니다.
TusiOutlineNearest tusi_outline_jump(highp usampler2D seeds, ivec2 pixel, ivec2 last, int jump,
                                     out mat3 ids) {
    TusiOutlineNearest best = TUSI_OUTLINE_NONE;
    for (int y = -1; y <= 1; y++) {
        vec3 row = vec3(0.0);
        for (int x = -1; x <= 1; x++) {
            ivec2 other = clamp(pixel + ivec2(x, y) * jump, ivec2(0), last);
            uvec2 pair = texelFetch(seeds, other, 0).xy;
            tusi_outline_consider(best, pair.x, pixel);
            tusi_outline_consider(best, pair.y, pixel);
            uint id = pair.x ^ tusi_outline_seed(other, 0u);
            row = vec3(row.yz, id < 256u ? float(id) : 0.0);
        }
        ids = y < 0 ? mat3(row, row, row) : mat3(ids[1], ids[2], row);
    }
    return best;
}

// How much of a pixel lies outside object `id`. Straight edges stay crisp, and stairs are softened.
// 픽셀이 `id`번 물체의 바깥에 걸친 비율입니다. 곧은 가장자리는 그대로 두고 계단만 다듬습니다.
float tusi_outline_outside(mat3 ids, float id) {
    const vec3 tent = vec3(1.0, 2.0, 1.0);
    vec3 own = vec3(id);
    mat3 inside = mat3(equal(ids[0], own), equal(ids[1], own), equal(ids[2], own));
    return clamp(1.5 - dot(tent, inside * tent) / 8.0, 0.0, 1.0);
}

// Opacity at `pixels` from the nearest covered pixel's centre. `band` is the width and the glow in
// pixels, and the glow's opacity.
// 가장 가까운 덮인 픽셀의 중심에서 `pixels`만큼 떨어진 곳의 불투명도입니다. `band`는 두께(픽셀),
// 번짐(픽셀), 번짐의 불투명도입니다.
float tusi_outline_band(float pixels, vec3 band) {
    float beyond = pixels - 0.5 - band.x;
    float halo = 1.0 - clamp(beyond / max(band.y, 1e-3), 0.0, 1.0);
    return mix(band.z * halo * halo, 1.0, clamp(0.5 - beyond, 0.0, min(band.x, 1.0)));
}

#ifdef TUSI_OUTLINE_PASSES
#ifdef VERTEX

void main() {
    gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0, 1.0);
}

#else

uniform highp sampler2D u_mask, u_custom_depth, u_scene_depth, u_palette;
uniform highp usampler2D u_seeds;
uniform ivec4 u_area;  // The rectangle's corner in the target, and `last`. 사각형의 모서리와 `last`.
uniform ivec4 u_scene; // The same corner in the scene's depth. 장면 깊이에서의 같은 모서리.
uniform vec4 u_band;   // `band`, and a hidden part's opacity. `band`와 가려진 부분의 불투명도.
uniform vec4 u_depth;  // `lens`. `lens`입니다.
uniform vec4 u_step;   // Jump or step, tolerance, depth range. 점프나 단계, 허용 오차, 깊이 범위.

#if defined(TUSI_OUTLINE_SEED) || defined(TUSI_OUTLINE_FLOOD)

out uvec2 o_seeds;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
#ifdef TUSI_OUTLINE_SEED
    o_seeds = tusi_outline_first_jump(u_mask, pixel, u_area.zw, int(u_step.x));
#else
    mat3 ids;
    o_seeds = tusi_outline_jump(u_seeds, pixel, u_area.zw, int(u_step.x), ids).seeds;
#endif
}

#else

out vec4 o_color;

// Metres to the selection and to the scene. 선택된 물체까지와 장면까지의 거리입니다.
vec2 depths(ivec2 pixel) {
    return vec2(tusi_outline_metres(texelFetch(u_custom_depth, pixel, 0).r, u_depth),
                tusi_outline_metres(texelFetch(u_scene_depth, pixel + u_scene.xy, 0).r, u_depth));
}

// The premultiplied colour of the object at `pixel`. Unlike added light, it can be black.
// `pixel`에 있는 물체의 색에 알파를 미리 곱한 값입니다. 더하는 방식과 달리 검은색도 보입니다.
vec4 ink(ivec2 pixel, uint id) {
    vec4 color = texelFetch(u_palette, ivec2(id, 0), 0);
    if (u_band.w < 1.0) {
        vec2 metres = depths(pixel);
        if (metres.x > metres.y + u_step.y) color.a *= u_band.w;
    }
    return vec4(color.rgb, 1.0) * color.a;
}

#ifdef TUSI_OUTLINE_WIDE

vec4 band_of(uint seed, float square, ivec2 pixel, mat3 ids) {
    uint id = seed & 255u;
    ivec2 source = clamp(pixel + tusi_outline_offset(seed, pixel), ivec2(0), u_area.zw);
    return ink(source, id) * tusi_outline_band(sqrt(square), u_band.xyz) *
           tusi_outline_outside(ids, float(id));
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy) - u_area.xy;
    mat3 ids;
    TusiOutlineNearest best = tusi_outline_jump(u_seeds, pixel, u_area.zw, 1, ids);
    o_color = band_of(best.seeds.x, best.squares.x, pixel, ids);
    if (best.squares.y < 1e9) {
        vec4 other = band_of(best.seeds.y, best.squares.y, pixel, ids);
        bool on_top = texelFetch(u_palette, ivec2(best.seeds.y & 255u, 1), 0).r <
                      texelFetch(u_palette, ivec2(best.seeds.x & 255u, 1), 0).r;
        if (on_top) o_color = other + o_color * (1.0 - other.a);
        else if (best.squares.x > 0.0) o_color += other * (1.0 - o_color.a);
    }
}

#else

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy) - u_area.xy;
    float covered = tusi_outline_covered(u_custom_depth, pixel);
    float outside = tusi_outline_outside_or_edge(u_custom_depth, pixel, u_area.zw);
    int stage = int(u_step.x);
    if (stage == 0) {
        o_color = ink(pixel, tusi_outline_id(u_mask, pixel)) * covered * outside;
    } else {
        vec2 grey = clamp((u_step.w - depths(pixel)) / (u_step.w - u_step.z), 0.0, 1.0);
        float stages[5] = float[5](grey.y, grey.x * covered, outside, covered, covered * outside);
        o_color = vec4(vec3(stages[stage - 1]), 1.0);
    }
}

#endif
#endif
#endif
#endif
