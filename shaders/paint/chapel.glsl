// Layers 0 to 2 are lancets of stained glass, and layer 3 is a wrought-iron grate.
#include "lib/paint.glsl"

// 1 within `width` of a line that is `away` metres off.
float stroke(float away, float width) {
    return 1.0 - smoothstep(width - 0.003, width + 0.003, abs(away));
}

vec4 lancet(vec2 p, int layer) {
    vec3 ground = hex(layer == 0 ? 0xffa820 : layer == 1 ? 0xf02848 : 0x2878ff);
    vec3 accent = hex(layer == 0 ? 0x30c878 : layer == 1 ? 0xffc860 : 0x60f0e0);
    // Metres inside the pointed arch.
    float inside = min(p.y, 1.05 - length(vec2(abs(p.x) + 0.36, max(p.y - 1.4, 0.0))));

    vec2 grid = vec2(p.x * 1.5 + p.y, p.x * 1.5 - p.y) * 2.6, within = 0.5 - abs(fract(grid) - 0.5);
    float lead = min(within.x, within.y) / 4.7, piece = hash(ivec2(floor(grid)) + layer * 9);
    vec3 color = ground * (0.55 + 0.6 * piece);

    vec2 from_rose = p - vec2(0.0, 1.42);
    float radius = length(from_rose), petals = float(6 + 2 * layer);
    float turn = atan(from_rose.x, from_rose.y + 1e-5) / 6.2832 * petals;
    float petal = 0.24 + 0.17 * sqrt(max(sin(fract(turn) * 3.1416), 0.0));
    if (radius < 0.46) {
        lead = min(min(0.46 - radius, abs(radius - petal)), abs(radius - 0.11));
        if (radius > 0.11) lead = min(lead, (0.5 - abs(fract(turn) - 0.5)) * radius * 6.2832 / petals);
        color = radius < 0.11 ? vec3(1.0, 0.95, 0.75) : radius < petal ? accent : ground * 0.4;
        color *= 0.75 + 0.35 * hash(ivec2(floor(turn), layer));
    }
    if (inside < 0.15) {
        float run = (p.y + abs(p.x) * (p.y < 0.15 ? 1.0 : -0.4)) * 5.0;
        lead = min(0.15 - inside, (0.5 - abs(fract(run) - 0.5)) / 5.0);
        color = mix(accent, vec3(1.0, 0.9, 0.7), mod(floor(run), 2.0) * 0.6) * 0.8;
    }
    color *= 0.8 + 0.4 * fbm(p * 9.0, 32);
    float metal = max(stroke(lead, 0.007), stroke(inside, 0.04));
    return vec4(mix(color * 0.95, vec3(0.012, 0.011, 0.014), metal),
                mix(0.36, 1.0, metal) * smoothstep(-0.003, 0.003, inside));
}

vec4 grate(vec2 p) {
    vec2 edge = vec2(0.95 - abs(p.x), p.y);
    float arch = 1.62 - 0.3 * p.x * p.x - p.y, bar = (abs(fract(p.x / 0.3 + 0.5) - 0.5)) * 0.3;
    float iron = max(stroke(edge.x - 0.05, 0.04) * step(-0.2, arch), stroke(edge.y, 0.07));
    iron = max(iron, max(stroke(arch, 0.028), stroke(p.y - 0.42, 0.02)) * step(0.03, edge.x));
    iron = max(iron, stroke(bar, 0.017) * step(-0.12, arch));
    // Rings between the bars, and a spearhead on each.
    float between = 0.15 - bar;
    float gilt = stroke(length(vec2(between, p.y - 0.24)) - 0.125, 0.013) * step(0.06, edge.x);
    gilt = max(gilt, stroke(length(vec2(between, arch - 0.17)) - 0.125, 0.013) * step(0.06, edge.x));
    gilt = max(gilt, stroke(bar + abs(arch + 0.15) * (arch < -0.15 ? 0.42 : 1.0), 0.052));
    vec3 color = mix(hex(0x565a68), hex(0xe8b458), gilt) * (0.7 + 0.6 * fbm(p * 14.0, 32));
    return vec4(color, max(iron, gilt));
}

vec4 paint(vec2 uv, int layer) {
    vec2 p = uv - vec2(0.5, 0.0);
    return layer < 3 ? lancet(p * vec2(1.4, 2.4), layer) : grate(p * 1.9);
}
