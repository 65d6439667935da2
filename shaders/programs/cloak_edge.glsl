// A body that the cloak's edge is crossing. Only its armour casts a shadow.
// variants: SKINNED | SKINNED TEXTURED CUTOUT TWO_SIDED UNLIT | PASS_SHADOW SKINNED | PASS_ID
// variants: SKINNED MORPHED MAPPED TEXTURED
#ifdef PASS_SHADOW
#define OWN_CLIP
#endif
#include "lib/cloak_surface.glsl"

VARYING vec3 v_standing;

#ifdef VERTEX
void main() {
    vec3 local;
    mesh_vertex(local);
    cloak_vertex();
#ifdef SKINNED
    local = skin(u_standing_joint) * vec4(a_position, 1.0);
#endif
    v_standing = local;
}
#else
uniform mat4 u_edge;

bool own_clip() {
    return tusi_cloak_distance(u_edge, u_texture5, v_standing) < 0.0;
}

#ifdef PASS_COLOR
mediump vec4 shade() {
    model_surface();
    float above = tusi_cloak_distance(u_edge, u_texture5, v_standing);
    float armor = tusi_cloak_armor(above);
    vec3 light = tusi_cloak_glow(u_edge, v_standing, above);
    float cover = armor * (1.0 - surface_clear);
    if (cover < 1.0) light += cloak_glass() * (1.0 - cover);
#ifdef UNLIT
    light += mesh_fogged(mesh_unlit()) * armor;
#else
    if (armor > 0.0) light += mesh_fogged(model_light()) * armor;
#endif
    return cloak_display(light);
}
#endif
#endif
