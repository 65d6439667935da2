// Lights a surface: ambient light, the sun, and the few lamps that the light grid lists there.
#include "lib/frame.glsl"

struct surface {
    vec3 position;
    vec3 normal, flat_normal; // With and without relief.
    vec3 to_eye;
    vec3 color, glow;
    float alpha, roughness, metal;
    float open; // The share of ambient light that reaches it.
    float rim;
};

#ifndef STUDIO
uniform sampler2D u_ground;
uniform highp usampler2D u_light_grid;
uniform highp sampler2DShadow u_sun_shadow, u_mover_shadows;
uniform highp sampler2DArrayShadow u_lamp_shadows;

// Each thing that moves has a tile, in a 4 by 3 atlas, for each light that reaches it.
float mover_shadow(float tiles, vec3 point) {
    float lit = 1.0;
    int first = int(tiles) >> 4;
    for (int i = first + (int(tiles) & 15); i-- > first;) {
        vec4 clip = frame.mover_matrices[i] * vec4(point, 1.0);
        if (max(abs(clip.x), abs(clip.y)) < clip.w * 0.98) {
            vec3 at = clip.xyz / clip.w * 0.5 + 0.5;
            at = vec3((at.xy + vec2(i & 3, i >> 2)) / vec2(4.0, 3.0), min(at.z, 0.999));
            vec3 apart = vec3(0.0005, 0.0005, 0.0);
            lit *= 0.5 * (textureLod(u_mover_shadows, at + apart, 0.0) +
                          textureLod(u_mover_shadows, at - apart, 0.0));
        }
    }
    return lit;
}

// A lamp's layer holds six faces, 3 by 2: X, Y and Z, with the negative directions above.
float lamp_shadow(int lamp, vec3 from_lamp) {
    vec3 size = abs(from_lamp);
    vec4 face = size.x >= max(size.y, size.z) ? vec4(from_lamp.yzx, 0.0)
                : size.y >= size.z            ? vec4(from_lamp.zxy, 1.0)
                                              : vec4(from_lamp, 2.0);
    float nearness = 1.0 / abs(face.z);
    vec2 at = face.xy * (nearness * 0.49) + vec2(face.w + 0.5, face.z < 0.0 ? 1.5 : 0.5);
    return textureGrad(u_lamp_shadows, vec4(at / vec2(3.0, 2.0), lamp - 1, 1.0 - 0.2 * nearness),
                       vec2(0.0), vec2(0.0));
}

// How much of the sun reaches a point, from 0 to 1.
float sun_shadow(vec3 position, vec3 normal) {
    vec3 point = position + normal * frame.light_places[0].w;
    return textureLod(u_sun_shadow, (frame.sun_matrix * vec4(point, 1.0)).xyz, 0.0) *
           mover_shadow(frame.light_colors[0].w, position + normal * 0.03);
}
#endif

// The diffuse and the mirrored share of a light's colour.
vec2 reflected(surface s, vec3 to_light) {
    float facing = max(dot(s.normal, to_light), 0.0);
#ifdef MATTE
    return vec2(facing, facing * s.metal);
#else
    vec3 middle = to_light + s.to_eye;
    float along = dot(s.normal, middle), spread = max(s.roughness * s.roughness, 0.08);
    float lobe = spread / (along * along / max(dot(middle, middle), 1e-4) * (spread * spread - 1.0) + 1.0);
    return vec2(facing, facing * lobe * lobe * 0.3);
#endif
}

// The light that leaves the surface toward the eye.
vec3 light_surface(surface s) {
    float grazing = 1.0 - clamp(dot(s.normal, s.to_eye), 0.0, 1.0);
#ifdef STUDIO
    vec3 ambient = vec3(0.5, 0.52, 0.6) * (0.7 + 0.3 * s.normal.y) * s.open;
    vec2 share = reflected(s, vec3(-0.45, 0.65, 0.61));
    vec3 diffuse = vec3(1.3, 1.2, 1.0) * share.x, mirrored = vec3(1.3, 1.2, 1.0) * share.y;
#else
    vec2 place = (s.position.xz + s.flat_normal.xz * 0.2) * frame.ground_map.xy + frame.ground_map.zw;
    vec4 ground = textureLod(u_ground, place, 0.0);
    float low = clamp(1.0 - s.position.y * 0.8, 0.0, 1.0);
    vec3 ambient = mix(frame.ground_color.rgb, frame.sky_color.rgb, s.normal.y * 0.5 + 0.5);
    ambient += ground.rgb * ground.rgb * clamp(2.0 - s.position.y * 0.5 - s.normal.y * 0.4, 0.0, 1.0);
    ambient *= s.open * (1.0 - ground.a * low * low);

    vec3 diffuse = vec3(0.0), mirrored = vec3(0.0);
    if (dot(s.flat_normal, frame.sun_direction.xyz) > 0.0) {
        vec2 share = reflected(s, frame.sun_direction.xyz) * sun_shadow(s.position, s.flat_normal);
        diffuse = frame.light_colors[0].rgb * share.x;
        mirrored = frame.light_colors[0].rgb * share.y;
    }
    for (uint lamps = textureLod(u_light_grid, place, 0.0).r; lamps != 0u; lamps >>= 8) {
        int lamp = int(lamps & 255u);
        vec4 source = frame.light_places[lamp], color = frame.light_colors[lamp];
        vec3 to_lamp = source.xyz - s.position;
        float square = dot(to_lamp, to_lamp), nearness = inversesqrt(square + 1e-6);
        float reach = square * source.w;
        reach = max(1.0 - reach * reach, 0.0);
        vec2 share = reflected(s, to_lamp * nearness) * (reach * reach / (1.0 + square));
        if (share.x > 0.0) {
            vec3 lift = s.flat_normal * (0.015 + frame.lamp_texel * square * nearness);
            share *= lamp_shadow(lamp, lift - to_lamp) * mover_shadow(color.w, s.position + lift);
        }
        diffuse += color.rgb * share.x;
        mirrored += color.rgb * share.y;
    }
#endif
    // Metal keeps some diffuse light: there is too little around it to mirror.
    vec3 light = s.color * (diffuse * (1.0 - 0.55 * s.metal) + ambient) + s.glow;
    light += mirrored * mix(vec3(0.05), s.color, s.metal);
    return light + (ambient + diffuse * 0.3 + 0.1) * (s.rim * grazing * grazing * grazing);
}
