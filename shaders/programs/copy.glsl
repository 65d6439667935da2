// A painter that stretches a texture over the layer. u_values.x is 1 to turn it upside down.
#include "lib/paint.glsl"

#ifdef FRAGMENT
uniform sampler2D u_texture0;

vec4 paint(vec2 uv, int layer) {
    return texture(u_texture0, abs(vec2(0.0, u_values.x) - uv));
}
#endif
