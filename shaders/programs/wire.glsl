// The edges of the two triangles of each quad whose uv runs from 0 to 1, on a faint blue pane.
// variants: TWO_SIDED | PASS_SHADOW
#include "lib/mesh.glsl"

#if defined(FRAGMENT) && defined(PASS_COLOR)
mediump vec4 shade() {
    vec3 edges = vec3(min(v_uv.xy, 1.0 - v_uv.xy), abs(v_uv.x - v_uv.y));
    edges /= fwidth(vec3(v_uv.xy, v_uv.x - v_uv.y)) + 1e-9;
    float line = clamp(1.5 - min(min(edges.x, edges.y), edges.z * 1.6), 0.0, 1.0);
    return mesh_display(mix(vec3(0.0, 0.02, 0.08), vec3(0.3, 1.4, 2.2), line), 0.2 + 0.8 * line);
}
#endif
