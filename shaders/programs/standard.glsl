// The standard lit surface. Outside the transparent domain, u_material.w is 1 and so is alpha.
// variants: TEXTURED RELIEF FADE | SKINNED MATTE | TEXTURED CUTOUT TWO_SIDED | UNLIT | STUDIO
// variants: PASS_SHADOW SKINNED | PASS_ID FADE CUTOUT TEXTURED | PASS_SILHOUETTE SKINNED
#include "lib/mesh.glsl"

#if defined(FRAGMENT) && defined(PASS_COLOR)
vec4 shade() {
    surface s = mesh_surface();
    float alpha = max(s.alpha, u_material.w);
#ifdef UNLIT
    return mesh_store(s.color + s.glow, alpha);
#else
    return mesh_store(light_surface(s), alpha);
#endif
}
#endif
