// A body that is wholly cloaked.
// variants: SKINNED | SKINNED TEXTURED CUTOUT TWO_SIDED | PASS_ID SKINNED | PASS_SILHOUETTE SKINNED
#include "lib/cloak_surface.glsl"

#if defined(FRAGMENT) && defined(PASS_COLOR)
vec4 shade() {
    surface s = mesh_surface();
    return vec4(cloak_glass(s), 1.0) * max(base_color.a, u_part.y);
}
#endif
