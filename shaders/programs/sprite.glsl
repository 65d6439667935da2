// Unlit quads whose shapes are computed. The cases follow sprite_shape in src/render/frame.h.
#include "lib/frame.glsl"

#ifdef VERTEX
layout(location = 0) in vec4 a_position; // w is the shape.
layout(location = 1) in vec4 a_color;
layout(location = 2) in vec4 a_detail; // Half width and height, seed, and 1 where fog applies.
out vec2 v_point;
out mediump vec4 v_color;
out vec4 v_detail;

void main() {
    vec3 world = a_position.xyz;
    gl_Position = frame_view_projection * vec4(world, 1.0);
    v_point = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1) * 2.0 - 1.0;
    v_color = a_color * (1.0 - a_detail.w * fog_at(world.y, fog_by_depth(gl_Position.w)));
    
    v_detail = vec4(a_detail.xyz, a_position.w);
}
#else
#include "lib/display.glsl"

const int FLAME = 1, SPARK = 2, PUFF = 3, RING = 4, SOLID = 5;

in vec2 v_point;
in mediump vec4 v_color;
in vec4 v_detail;
out vec4 o_color;

// A smoothed triangle from -0.5 to 0.5, which is cheaper than a sine.
vec2 wave(vec2 phase) {
    return smoothstep(0.0, 0.5, abs(fract(phase) - 0.5)) - 0.5;
}

// One tongue of flame within the square from -1 to 1: 1 at its heart, and below 0 outside it.
float tongue(vec2 p, float seed) {
    vec2 sway = wave(p.y * vec2(0.5, 0.95) - frame_time * vec2(1.7, 2.9) + seed);
    float up = clamp(p.y * 0.5 + 0.5, 0.0, 1.0);
    float width = sqrt(up) * (1.0 - up) * (2.1 + sway.y * 0.7) * (1.0 - 0.45 * up);
    return (width - abs(p.x - (sway.x * 0.7 + sway.y * 0.25) * up)) * (1.3 - 0.6 * up);
}

void main() {
    int shape = int(v_detail.w + 0.5);
    vec2 p = v_point;
    float seed = v_detail.z, square = dot(p, p), soft = max(1.0 - square, 0.0);
    float coverage = soft * soft, across_pixel = fwidth(p.x), pixel = across_pixel * v_detail.x;
    vec3 color = v_color.rgb;
    if (shape == FLAME) {
        // A body with a tongue on each side, and a crisp edge. It is red at the rim, and white within.
        float heat = max(tongue(p, seed), max(tongue(p * vec2(1.7, 1.3) + vec2(0.62, 0.2), seed + 0.37),
                                              tongue(p * vec2(1.7, 1.45) + vec2(-0.62, 0.35), seed + 0.71)) * 0.6);
        coverage = clamp(heat / (0.03 + 2.0 * across_pixel), 0.0, 1.0);
        color *= mix(vec3(0.42, 0.2, 0.1), vec3(0.8, 0.8, 0.5), smoothstep(0.12, 0.24, heat)) +
                 vec3(0.6, 2.2, 5.0) * smoothstep(0.42, 0.62, heat);
    } else if (shape == SPARK) {
        coverage = coverage * coverage * 0.3 + 1.0 - smoothstep(0.02, 0.16, square);
    } else if (shape == PUFF) {
        vec2 lumps = wave(p * 0.8 + p.yx * 0.3 + seed * vec2(1.0, 1.7));
        coverage = smoothstep(0.0, 1.0, soft * (0.9 + (lumps.x + lumps.y) * 0.5));
    } else if (shape == RING) {
        coverage = smoothstep(0.45, 0.65, square) * smoothstep(0.0, 0.2, soft);
    } else if (shape == SOLID) {
        vec2 past = (abs(p) - 1.0) * v_detail.xy + seed;
        coverage = clamp((seed - length(max(past, 0.0))) / max(pixel, 1e-6) + step(seed, 0.0), 0.0, 1.0);
    }
    coverage = min(coverage, 1.0);
    o_color = display_blended(color * (coverage * vignette()), v_color.a * coverage);
}
#endif
