// A body that is wholly cloaked.
// variants: SKINNED | SKINNED TEXTURED CUTOUT TWO_SIDED | PASS_ID SKINNED | PASS_SILHOUETTE SKINNED
#include "lib/cloak_surface.glsl"

#if defined(FRAGMENT) && defined(PASS_COLOR)
mediump vec4 shade() {
    mesh_surface();
    return cloak_display(cloak_glass());
}
#endif
