// Layer 0 is plain white, for the urn. Layer 1 is a split leaf, with its stalk at v = 0.
#include "lib/paint.glsl"

vec4 paint(vec2 uv, int layer) {
    if (layer == 0) return vec4(1.0);
    float across = abs(uv.x * 2.0 - 1.0);
    float along = clamp((uv.y - 0.3) / 0.69, 0.0, 1.0);
    float blade = 2.4 * sqrt(along) * (1.0 - along);
    // Slits sweep toward the tip, and widen toward the edge.
    float lobe = abs(fract(along * 4.5 - across * 1.1) - 0.5) * 2.0;
    float leaf = min(blade - across, (1.12 - 0.62 * across - lobe) * 0.3);
    float stalk = 0.07 * (1.0 - along) - across;
    float vein = max(smoothstep(-0.04, 0.02, stalk), 0.4 - 0.4 * smoothstep(0.0, 0.15, lobe));
    vec3 green = mix(vec3(0.03, 0.2, 0.05), vec3(0.14, 0.46, 0.07), 0.6 * along + 0.4 * across);
    return vec4(mix(green, vec3(0.35, 0.55, 0.14), vein), smoothstep(-0.02, 0.02, max(leaf, stalk)));
}
