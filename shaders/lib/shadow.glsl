// Reads a shadow map with smooth edges. One filtered tap shows the map's texels as steps, so where
// that tap finds an edge, four more around it round them off. Elsewhere they cost nothing.

// Around the pixel, half a texel off on each axis.
vec2 shadow_tap(int index, vec2 texel) {
    return (vec2(index & 1, index >> 1) - 0.5) * texel;
}

int shadow_taps_for(mediump float first) {
    return first > 0.0 && first < 1.0 ? 4 : 0;
}

// The four taps spread the edge farther than the first can see, so it is drawn in again.
mediump float shadow_edge(mediump float first, mediump float sum, int taps) {
    return taps == 0 ? first : clamp((sum - 0.7) / 2.6, 0.0, 1.0);
}

mediump float shadow_at(highp sampler2DShadow map, vec3 at, vec2 texel) {
    mediump float first = textureLod(map, at, 0.0), sum = 0.0;
    int taps = shadow_taps_for(first);
    for (int i = 0; i < taps; i++)
        sum += textureLod(map, vec3(at.xy + shadow_tap(i, texel), at.z), 0.0);
    return shadow_edge(first, sum, taps);
}

mediump float shadow_in_layer(highp sampler2DArrayShadow map, vec3 at, int layer, vec2 texel) {
    mediump float first = texture(map, vec4(at.xy, layer, at.z)), sum = 0.0;
    int taps = shadow_taps_for(first);
    for (int i = 0; i < taps; i++)
        sum += texture(map, vec4(at.xy + shadow_tap(i, texel), layer, at.z));
    return shadow_edge(first, sum, taps);
}
