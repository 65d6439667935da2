// Stretches a texture over the viewport.
#include "lib/screen.glsl"

#ifdef FRAGMENT
uniform sampler2D u_texture0;
uniform vec4 u_values; // x is 1 to turn it upside down.

void main() {
    o_color = texture(u_texture0, abs(vec2(0.0, u_values.x) - v_screen));
}
#endif
