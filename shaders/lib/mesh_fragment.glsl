// The fragment stage of lib/mesh.glsl.
#ifndef PASS_SHADOW
out vec4 o_color;
#endif
uniform highp sampler2DArray u_color, u_relief;

#if defined(FADE) || defined(PASS_SILHOUETTE)
#include "effects/occluder.glsl"
#endif

#ifdef FADE
uniform sampler2D u_blue_noise;

bool in_hole() {
    vec3 point = vec3(v_clip.xy / v_clip.w, v_clip.z);
    float removed = 0.0;
    for (int i = int(frame.hole_count); i-- > 0;)
        removed = max(removed, tusi_occluder_cut(frame.hole_shape, frame.hole_cut, frame.holes[i], point));
    removed *= v_fade;
#ifdef PASS_ID
    return removed > 0.5;
#else
    ivec2 pixel = ivec2(gl_FragCoord.xy - frame.viewport.xy);
    if (frame.hole_cut.y < 2.0) return removed >= tusi_occluder_threshold(frame.hole_cut, pixel);
    return removed >= tusi_dither_threshold(texelFetch(u_blue_noise, pixel & 31, 0).r * 255.0, 256.0);
#endif
}
#endif

#if defined(PASS_COLOR) || defined(CUTOUT)
// Linear colour and opacity. main() reads it once, before anything is discarded.
vec4 base_color;
#endif

#ifdef PASS_COLOR
#include "lib/light.glsl"

// What the mesh and its material say about this pixel. Change it freely before lighting it.
surface mesh_surface() {
    vec3 normal = normalize(v_normal);
#ifdef TWO_SIDED
    normal = gl_FrontFacing ? normal : -normal;
#endif
    surface s = surface(v_world, normal, normal, normalize(frame.eye.xyz - v_world * frame.eye.w),
                        base_color.rgb, base_color.rgb * v_finish.z, base_color.a, v_finish.x,
                        v_finish.y, v_finish.w, u_material.z);
#ifdef RELIEF
    vec3 relief = texture(u_relief, v_uv).xyz;
    vec2 slope = relief.xy * 4.0 - 2.0;
    s.normal = normalize(normal + v_tangent.xyz * slope.x +
                         cross(normal, v_tangent.xyz) * (slope.y * v_tangent.w));
    s.open *= relief.z;
#endif
    return s;
}

// Light as the target stores it: fogged, scaled and premultiplied. Whatever is read back from the
// target is in this form already.
vec4 mesh_store(vec3 light, float alpha) {
#ifndef STUDIO
    light = mix(light, frame.fog_color.rgb, fog_at(v_world, distance(frame.eye.xyz, v_world)));
#endif
    return vec4(min(light, 64.0) * frame.gain, 1.0) * alpha;
}

vec4 shade();
#endif

#ifdef OWN_CLIP
bool own_clip();
#endif

void main() {
#if defined(PASS_COLOR) || defined(CUTOUT)
    base_color = v_color;
#ifdef TEXTURED
    base_color *= texture(u_color, v_uv);
#endif
#endif
#ifdef PASS_COLOR
    // Before any discard, after which a neighbour's derivatives would be undefined.
    o_color = shade();
#endif
#ifdef CUTOUT
    if (base_color.a < u_material.y) discard;
#endif
#ifdef FADE
    if (in_hole()) discard;
#endif
#ifdef OWN_CLIP
    if (own_clip()) discard;
#endif
#ifdef PASS_ID
    o_color = vec4(v_id, 0.0, 0.0, 1.0);
#endif
#ifdef PASS_SILHOUETTE
    o_color = vec4(tusi_occluder_silhouette(frame.silhouette.rgb, frame.silhouette.a) * frame.gain, 0.0);
#endif
}
