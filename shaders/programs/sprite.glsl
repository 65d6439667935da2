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

void main() {
    int shape = int(v_detail.w + 0.5);
    vec2 p = v_point;
    float seed = v_detail.z, square = dot(p, p), soft = max(1.0 - square, 0.0);
    float coverage = soft * soft, pixel = fwidth(p.x) * v_detail.x;
    vec3 color = v_color.rgb;
    // One wave serves every shape that needs one. It is a smoothed triangle, cheaper than a sine.
    vec2 phase = shape == FLAME ? p.y * vec2(0.55, 1.1) - frame_time * vec2(1.7, 2.9) + seed
                            : p * 0.8 + p.yx * 0.3 + seed * vec2(1.0, 1.7);
    vec2 wave = smoothstep(0.0, 0.5, abs(fract(phase) - 0.5)) - 0.5;
    if (shape == FLAME) {
        float up = p.y * 0.5 + 0.5, width = sqrt(max(up, 0.0)) * (1.0 - up) * (2.1 + wave.y * 0.5);
        float across = (p.x - (wave.x * 0.7 + wave.y * 0.3) * up) / max(width, 1e-3);
        float heat = max(1.0 - across * across, 0.0) * (1.0 - up * up);
        coverage = smoothstep(0.0, 0.6, heat);
        color *= vec3(0.6, 0.3, 0.15) + heat * heat * vec3(0.8, 1.5, 2.2);
    } else if (shape == SPARK) {
        coverage = coverage * coverage * 0.3 + 1.0 - smoothstep(0.02, 0.16, square);
    } else if (shape == PUFF) {
        coverage = smoothstep(0.0, 1.0, soft * (0.9 + (wave.x + wave.y) * 0.5));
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
