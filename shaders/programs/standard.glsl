// The standard lit surface.
// variants: TEXTURED RELIEF FADE | SKINNED MATTE | TEXTURED CUTOUT TWO_SIDED | UNLIT | STUDIO
// variants: BLENDS ONE_LAMP
// variants: PASS_SHADOW SKINNED | PASS_ID FADE CUTOUT TEXTURED | PASS_SILHOUETTE SKINNED
#include "lib/mesh.glsl"

#if defined(FRAGMENT) && defined(PASS_COLOR)
vec4 shade() {
#ifdef BLENDS
    float alpha = base_color.a;
#else
    const float alpha = 1.0;
#endif
#ifdef UNLIT
    return mesh_store(mesh_unlit(), alpha);
#else
    return mesh_store(light_surface(mesh_surface()), alpha);
#endif
}
#endif
