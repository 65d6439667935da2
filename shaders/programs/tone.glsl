// From light to the display, once: exposure, vignette and the film curve.
#include "lib/screen.glsl"

#ifdef FRAGMENT
#include "lib/film.glsl"

uniform sampler2D u_texture0;
uniform vec2 u_tone; // Exposure, vignette.

void main() {
    vec4 stored = texelFetch(u_texture0, ivec2(gl_FragCoord.xy), 0);
    vec2 corner = v_screen * 2.0 - 1.0;
    float scale = u_tone.x * (1.0 - u_tone.y * 0.5 * dot(corner, corner));
    // A later camera's picture is premultiplied, and the curve needs the colour itself.
    float cover = stored.a + step(stored.a, 0.0);
    o_color = vec4(film(stored.rgb * (scale / cover)) * cover, stored.a);
}
#endif
