// A mesh without its colours, as if cast in plaster: it keeps the place of something missing.
// variants: STUDIO
#include "lib/mesh.glsl"

#if defined(FRAGMENT) && defined(PASS_COLOR)
const mediump vec3 PLASTER = vec3(0.15, 0.18, 0.25), KEY = vec3(-0.45, 0.65, 0.61);

mediump vec4 shade() {
    // A little of its own light and dark is kept, so that a shield still shows its device.
    mediump float own = 0.5 + sqrt(dot(v_color.rgb, vec3(0.3, 0.5, 0.2)));
    mediump float lit = 0.45 + 0.65 * max(dot(normalize(v_normal.xyz), KEY), 0.0);
    return mesh_display(PLASTER * (own * lit), 1.0);
}
#endif
