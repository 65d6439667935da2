// Turns the height in a texture's alpha into slopes, and into how open to the sky each texel is.
#include "lib/screen.glsl"

#ifdef FRAGMENT
uniform highp sampler2DArray u_texture0;
uniform int u_layer;
uniform vec4 u_values; // A texel's width and height, then the range of the height.

float height(vec2 offset, float level) {
    return textureLod(u_texture0, vec3(v_screen + offset * u_values.xy, u_layer), level).a;
}

void main() {
    vec2 drop = vec2(height(vec2(-1.0, 0.0), 0.0) - height(vec2(1.0, 0.0), 0.0),
                     height(vec2(0.0, -1.0), 0.0) - height(vec2(0.0, 1.0), 0.0));
    float above = height(vec2(0.0), 0.0) - height(vec2(0.0), 4.0);
    o_color = vec4(drop * (u_values.z / u_values.x / 8.0) + 0.5, 1.0 + above * 1.5, 1.0);
}
#endif
