// What both of the cloak's programs share. src/render/passes/cloak_pass.c sets the uniforms.
#include "lib/mesh.glsl"

uniform float u_standing_joint; // The first joint of the standing pose.

#ifdef FRAGMENT
#include "effects/cloak.glsl"

uniform mat4 u_glass;
uniform float u_least_alpha; // 1 unless the part's material blends.
uniform highp sampler2D u_texture3, u_texture4, u_texture5; // Colour and depth behind, and noise.

#ifdef PASS_COLOR
// Not to be fogged, since what is behind has its fog already.
vec3 cloak_glass() {
    vec3 behind = tusi_cloak_refract(u_glass, u_texture3, u_texture4, u_texture5,
                                     mat3(frame_view) * surface_flat_normal, v_world);
    return tusi_cloak_glass(u_glass, light_of(behind), dot(surface_flat_normal, toward_eye()));
}

mediump vec4 cloak_display(vec3 light) {
    return vec4(display(min(light, BRIGHTEST) * max(base_color().a, u_least_alpha)), 1.0);
}
#endif
#endif
