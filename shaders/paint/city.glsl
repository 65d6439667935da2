// Paving slabs, asphalt and clouds.
#include "lib/canvas.glsl"

#ifdef FRAGMENT
vec4 paint(vec2 uv, int layer) {
    float blotches = fbm(uv * 5.0, 5);
    if (layer == 2) return vec4(vec3(smoothstep(0.46, 0.85, blotches + 0.1 * fbm(uv * 40.0, 40) - 0.05)), 1);
    pen = uv;
    vec4 slab = bond(vec2(0.2, 0.125), 5);
    float shade = layer == 0 ? (0.7 + 0.3 * slab.x) * min(0.45 + slab.w * 110.0, 1.0)
                             : 0.75 + 0.2 * hash(ivec2(uv * 256.0));
    return vec4(vec3(shade * (0.55 + 0.6 * blotches)), 1);
}
#endif
