// Stretches a texture over the viewport.
#include "lib/screen.glsl"

#ifdef FRAGMENT
uniform sampler2D u_texture0;

void main() {
    o_color = texture(u_texture0, v_screen);
}
#endif
