// The frame of a texture's painter. Include it, and then define, for both stages or just the
// fragment's, `vec4 paint(vec2 uv, int layer)`: linear colour, and opacity or height.
#include "lib/noise.glsl"
#include "lib/screen.glsl"

uniform vec4 u_values;

// 0xRRGGBB in sRGB to linear.
vec3 hex(int rgb) {
    vec3 srgb = vec3((ivec3(rgb) >> ivec3(16, 8, 0)) & 255) / 255.0;
    return srgb * (srgb * (srgb * 0.3053 + 0.6822) + 0.0125);
}

// A table of up to 16 numbers of 24 bits is kept in a matrix, since Mali refuses an array constructor.
#define TABLE6(a, b, c, d, e, f) mat4(a, b, c, d, e, f, vec2(0), vec4(0), vec4(0))

int entry(mat4 table, int index) {
    return int(table[index >> 2][index & 3]);
}

#ifdef FRAGMENT
uniform int u_layer;
uniform float u_power; // What the texture stores of a linear colour.
vec4 paint(vec2 uv, int layer);

void main() {
    vec4 painted = paint(v_screen, u_layer);
    o_color = vec4(pow(max(painted.rgb, 1e-9), vec3(u_power)), painted.a);
}
#endif
