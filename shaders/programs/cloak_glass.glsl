// A body that is wholly cloaked.
// variants: SKINNED | SKINNED TEXTURED CUTOUT TWO_SIDED | PASS_ID SKINNED | PASS_SILHOUETTE SKINNED
#include "lib/cloak_surface.glsl"

#ifdef VERTEX
void main() {
    vec3 local;
    mesh_vertex(local);
    cloak_vertex();
}
#elif defined(PASS_COLOR)
mediump vec4 shade() {
    mesh_surface();
    return cloak_display(cloak_glass());
}
#endif
