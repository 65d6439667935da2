// Shows one of the renderer's buffers. src/render/passes/inspector.c names the cases.
#include "lib/screen.glsl"

#ifdef FRAGMENT
uniform sampler2D u_texture0;
uniform highp sampler2DArray u_texture1;
// x is the case. Then a texel offset and a scale, or else a lamp's layer and radius.
uniform vec4 u_show;
uniform vec4 u_lens; // The projection's lower right corner.

void main() {
    vec3 shown;
    if (u_show.x < 2.0) {
        vec3 stored = texelFetch(u_texture0, ivec2(gl_FragCoord.xy - u_show.yz), 0).rgb;
        float z = stored.r * 2.0 - 1.0;
        float away = (z * u_lens.w - u_lens.y) / (z * u_lens.z - u_lens.x) / u_show.w;
        away *= away;
        shown = u_show.x > 0.0 ? stored : vec3(z < 1.0 ? 1.0 / (1.0 + away * away) : 0.0);
    } else if (u_show.x < 3.0) {
        shown = vec3(1.0 - textureLod(u_texture0, v_screen, 0.0).r);
    } else {
        float depth = textureLod(u_texture1, vec3(v_screen, u_show.y), 0.0).r;
        shown = vec3(1.0 - 0.2 / max(1.0 - depth, 1e-4) / u_show.z);
    }
    o_color = vec4(shown, 1.0);
}
#endif
