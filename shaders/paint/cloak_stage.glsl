// The cloak scene's surfaces. u_values.x picks masonry (brick, then stone), chequers or posters.
#include "lib/paint.glsl"

#ifdef FRAGMENT
// Four bricks by twelve courses, or two stones by four. Alpha is height.
vec4 masonry(vec2 uv, bool stone) {
    ivec2 count = stone ? ivec2(2, 4) : ivec2(4, 12);
    vec2 at = uv * vec2(count);
    at.x += 0.5 * floor(at.y);
    vec4 own = hash4(ivec2(at) % count);
    float grain = fbm(uv * 24.0, 24), stain = noise(uv * 3.0, 3);
    vec2 border = (0.5 - abs(fract(at) - 0.5)) / vec2(count);
    float inside = min(border.x, border.y) + (grain - 0.5) * 0.007;
    vec3 brick = mix(hex(0x7c3c32), hex(0xb0634a), own.x) + hex(0x383c44) * step(0.85, own.y);
    vec3 color = stone ? mix(hex(0x9c958c), hex(0xb8ab98), own.x) : brick;
    color = mix(hex(0x4c4440), color, smoothstep(0.002, 0.005, inside));
    return vec4(color * (0.6 + 0.5 * grain + 0.3 * stain),
                smoothstep(0.001, 0.011, inside) * (0.6 + 0.15 * own.z + 0.25 * grain));
}

// Four by four marble tiles.
vec3 chequers(vec2 uv) {
    ivec2 tile = ivec2(uv * 4.0);
    float cloud = fbm(uv * 6.0 + hash4(tile).xy * 6.0, 6);
    float vein = 1.0 - smoothstep(0.0, 0.03, abs(cloud - 0.5));
    vec3 color = hex((tile.x + tile.y) % 2 == 0 ? 0xe8e2d6 : 0x2a2622) * (0.88 + 0.2 * cloud);
    vec2 border = 0.5 - abs(fract(uv * 4.0) - 0.5);
    float joint = 1.0 - smoothstep(0.006, 0.016, min(border.x, border.y));
    return mix(color, hex(0x6c655c), max(0.07 * vein, joint));
}

float line(vec2 p, float ax, float ay, float bx, float by) {
    vec2 from = p - vec2(ax, ay), along = vec2(bx - ax, by - ay);
    return length(from - along * clamp(dot(from, along) / dot(along, along), 0.0, 1.0));
}

float ring(vec2 p, float x, float y, float radius) {
    return abs(distance(p, vec2(x, y)) - radius);
}

// The distance to the middle of a sign's strokes, which fill -1 to 1.
float strokes(int which, vec2 p) {
    vec2 folded = abs(p), turned = p.y < 0.0 ? -p : p;
    vec2 mirrored = vec2(folded.x, p.y), stacked = vec2(p.x, folded.y);
    switch (which) {
    case 0: // Divided by.
        return min(line(folded, 0.0, 0.0, 0.8, 0.0), ring(folded, 0.0, 0.62, 0.06));
    case 1: // Delta.
        return min(line(mirrored, 0.0, 0.85, 0.8, -0.7), line(mirrored, 0.0, -0.7, 0.8, -0.7));
    case 2: // Square root.
        return min(min(line(p, -0.9, 0.0, -0.6, 0.1), line(p, -0.6, 0.1, -0.25, -0.8)),
                   min(line(p, -0.25, -0.8, 0.2, 0.8), line(p, 0.2, 0.8, 0.9, 0.8)));
    case 3: // Pi.
        return min(min(line(p, -0.8, 0.6, 0.8, 0.6), line(p, -0.3, 0.6, -0.45, -0.7)),
                   min(line(p, 0.35, 0.6, 0.35, -0.55), line(p, 0.35, -0.55, 0.62, -0.7)));
    case 4: // Infinity.
        if (folded.x + folded.y < 0.6) return abs(folded.x - folded.y) * 0.707;
        return ring(folded, 0.6, 0.0, 0.424);
    case 5: // Sigma.
        return min(line(stacked, -0.6, 0.8, 0.65, 0.8), line(stacked, -0.6, 0.8, 0.1, 0.0));
    case 6: // Integral.
        if (turned.y > 0.65) return ring(turned, 0.35, 0.65, 0.28);
        return min(line(turned, 0.0, 0.0, 0.07, 0.65), ring(turned, 0.63, 0.65, 0.0));
    case 7: // Not equal.
        return min(line(folded, 0.0, 0.3, 0.8, 0.3), line(turned, 0.0, 0.0, 0.4, 0.85));
    default: // Per cent.
        return min(ring(turned, -0.5, 0.5, 0.3), line(p, -0.65, -0.8, 0.65, 0.8));
    }
}

// Three by three posters, each 1 wide and 1.4 tall on the wall.
vec3 posters(vec2 uv) {
    const mat4 inks = mat4(0xff7a1a, 0x8f4dff, 0x28c840, 0xffc400, 0xff2d6f, 0x1478ff, 0xff4a1c,
                              0x00c2a8, 0xe83cd8, vec3(0), vec4(0));
    int which = int(uv.x * 3.0) + 3 * int(uv.y * 3.0);
    vec2 at = (fract(uv * 3.0) - 0.5) * vec2(1.0, 1.4), p = at - vec2(0.0, 0.15);
    vec3 ink = hex(entry(inks, which)), paper = hex(0xfff6e0), dark = hex(0x1a1430);
    float wave = which % 3 == 0   ? sin(atan(p.y, p.x + 1e-5) * 12.0) * length(p) * 5.0
                 : which % 3 == 1 ? sin(length(p) * 44.0)
                                  : sin((abs(fract(p.x * 4.0) - 0.5) * 0.25 + p.y) * 36.0);
    vec3 color = ink * mix(0.42, 1.0, smoothstep(-0.15, 0.15, wave));
    color = mix(dark, color, smoothstep(0.345, 0.353, length(p)));
    color = mix(paper, color, smoothstep(0.13, 0.16, strokes(which, p / 0.245)));
    if (at.y < -0.4) {
        bool word = fract(at.y * 11.0) < 0.5 && hash(ivec2(at * 11.0 + 20.0) + which) > 0.25;
        color = word && abs(at.x) < 0.36 && abs(at.y + 0.53) < 0.11 ? ink : dark;
    }
    return mix(color, paper, smoothstep(0.0, 0.006, max(abs(at.x) - 0.46, abs(at.y) - 0.66)));
}

vec4 paint(vec2 uv, int layer) {
    if (u_values.x < 0.5) return masonry(uv, layer == 1);
    return vec4(u_values.x < 1.5 ? chequers(uv) : posters(uv), 1.0);
}
#endif
