// The fragment stage of lib/mesh.glsl.
#ifndef PASS_SHADOW
out vec4 o_color;
#endif
uniform highp sampler2DArray u_color, u_relief;

#if defined(FADE) || defined(PASS_SILHOUETTE)
#include "effects/occluder.glsl"
#include "lib/occluder_block.glsl"
#endif

#ifdef FADE
uniform sampler2D u_blue_noise;

bool in_hole() {
    vec3 point = vec3(v_clip.xy / v_clip.w, v_clip.z);
    float removed = 0.0;
    int left = int(occluder.hole_count); // At least 1, or this variant would not be in use.
    do {
        removed = max(removed, tusi_occluder_cut(occluder.shape, occluder.cut, occluder.holes[--left], point));
    } while (left > 0);
    removed *= v_fade;
#ifdef PASS_ID
    return removed > 0.5;
#else
    ivec2 pixel = ivec2(gl_FragCoord.xy - occluder.corner);
    if (occluder.cut.y < 2.0) return removed >= tusi_occluder_threshold(occluder.cut, pixel);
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

vec3 toward_eye() {
    return normalize(frame.eye.xyz - v_world * frame.eye.w);
}

// What the mesh and its material say about this pixel. Change it freely before lighting it.
surface mesh_surface() {
    surface s;
    s.flat_normal = normalize(v_normal);
#ifdef TWO_SIDED
    s.flat_normal *= float(gl_FrontFacing) * 2.0 - 1.0;
#endif
#ifndef MATTE
    s.to_eye = toward_eye();
#endif
    s.color = base_color.rgb;
#ifdef RELIEF
    vec3 relief = texture(u_relief, v_uv).xyz * vec3(4.0, 4.0, 1.0) - vec3(2.0, 2.0, 0.0);
    s.normal = normalize(s.flat_normal + v_tangent.xyz * relief.x +
                         cross(s.flat_normal, v_tangent.xyz) * (relief.y * v_tangent.w));
    s.open = v_finish.w * relief.z;
#else
    s.normal = s.flat_normal;
    s.open = v_finish.w;
#endif
    return s;
}

// The light of a surface that takes none.
vec3 mesh_unlit() {
    return base_color.rgb * (1.0 + v_finish.z);
}

// Light as the target stores it: fogged, scaled and premultiplied. Whatever is read back from the
// target is in this form already.
vec4 mesh_store(vec3 light, float alpha) {
#ifndef STUDIO
    light = mix(light, frame.fog_color.rgb, fog_at(v_world.y, v_place.z));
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
    vec4 texel = texture(u_color, v_uv);
    base_color *= texel * vec4(texel.rgb, 1.0); // It holds square roots.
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
    o_color = vec4(tusi_occluder_silhouette(occluder.silhouette.rgb, occluder.silhouette.a) * frame.gain, 0.0);
#endif
}
