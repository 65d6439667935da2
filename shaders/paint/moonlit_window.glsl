// Leaded diamonds of glass, with the moonlit sky behind them.
#include "lib/paint.glsl"

vec4 paint(vec2 uv, int layer) {
    vec2 grid = vec2(uv.x * 3.0 + uv.y * 5.0, uv.x * 3.0 - uv.y * 5.0) + 0.5;
    vec2 within = 0.5 - abs(fract(grid) - 0.5);
    float glass = smoothstep(0.03, 0.07, min(within.x, within.y)) * smoothstep(0.02, 0.03, abs(uv.x - 0.5));
    vec3 sky = mix(hex(0x58c4f4), hex(0x1c58b0), uv.y) * (0.55 + 0.6 * hash(ivec2(floor(grid))));
    return vec4(mix(hex(0x0c1018), sky, glass), 1.0);
}
