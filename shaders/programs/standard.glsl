// The standard lit surface.
// variants: TEXTURED RELIEF FADE | SKINNED MATTE | TEXTURED CUTOUT TWO_SIDED | UNLIT | STUDIO
// variants: BLENDS ONE_LAMP | BAKED
// variants: PASS_SHADOW SKINNED | PASS_ID FADE CUTOUT TEXTURED | PASS_SILHOUETTE SKINNED
#include "lib/mesh.glsl"

#if defined(FRAGMENT) && defined(PASS_COLOR)
mediump vec4 shade() {
#ifdef UNLIT
    return mesh_display(mesh_unlit(), base_color().a);
#else
    mesh_surface();
    return mesh_display(light_surface(), base_color().a);
#endif
}
#endif
