// What both of the cloak's programs share. src/render/passes/cloak_pass.c sets the uniforms.
#include "lib/mesh.glsl"

uniform vec2 u_part; // The standing pose's first joint, and 1 unless the part's material blends.

#ifdef FRAGMENT
#include "effects/cloak.glsl"

uniform mat4 u_glass;
uniform highp sampler2D u_texture3, u_texture4, u_texture5; // Colour and depth behind, and noise.

#ifdef PASS_COLOR
// In the target's stored form, since what is behind has its fog already.
vec3 cloak_glass(surface s) {
    vec3 behind = tusi_cloak_refract(u_glass, u_texture3, u_texture4, u_texture5,
                                     mat3(frame.view) * s.flat_normal, v_world);
    return tusi_cloak_glass(u_glass, behind / frame.gain, dot(s.flat_normal, toward_eye())) * frame.gain;
}
#endif
#endif
