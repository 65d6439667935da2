// The standard lit surface. Outside the transparent domain, u_material.w is 1 and so is alpha.
// variants: TEXTURED RELIEF FADE | SKINNED MATTE | TEXTURED CUTOUT TWO_SIDED | UNLIT | STUDIO
// variants: PASS_SHADOW SKINNED | PASS_ID FADE CUTOUT TEXTURED | PASS_SILHOUETTE SKINNED
#include "lib/mesh.glsl"

#if defined(FRAGMENT) && defined(PASS_COLOR)
vec4 shade() {
#ifdef UNLIT
    return mesh_store(mesh_unlit(), max(base_color.a, u_material.w));
#else
    return mesh_store(light_surface(mesh_surface()), max(base_color.a, u_material.w));
#endif
}
#endif
