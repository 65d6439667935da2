// The lamps' part of lib/light.glsl. The build hands it the numbers of src/render/light/shadow_map.h.
#constants "render/light/shadow_map.h"

uniform mediump sampler2DArray u_ground;
const float GROUND_BOUNCE = 0.0, GROUND_LAMP_COLOR = 1.0, GROUND_LAMP_PLACE = 2.0; // Its layers.

#ifdef BAKED
#constants "render/light/light_map.h"

// All the lamps that reach a place, as the one lamp that light_map.c made of them. It casts no shadow.
mediump vec3 lamps_light(vec2 on_map) {
    mediump vec3 color = textureLod(u_ground, vec3(on_map, GROUND_LAMP_COLOR), 0.0).rgb;
    mediump vec3 to_lamp = (textureLod(u_ground, vec3(on_map, GROUND_LAMP_PLACE), 0.0).xyz * 2.0 - 1.0) * LIGHT_MAP_REACH;
    mediump float level = dot(to_lamp.xz, to_lamp.xz);
    to_lamp.y -= v_world.y;
    mediump float square = level + to_lamp.y * to_lamp.y;
    mediump vec3 toward = to_lamp * inversesqrt(square + 0.01);
    mediump float lit = max(dot(surface_normal, toward), 0.0) * (LIGHT_MAP_SOFTENING + level) / (1.0 + square);
    return color * color * (LIGHT_MAP_BRIGHTEST * lit) * surface_diffuse;
}
#else
// Two for each lamp: its place and 1 / radius², then its colour and its tile of dynamic shadows
// over the tiles across.
uniform vec4 u_lamps[64];
#include "lib/shadow.glsl"

uniform highp usampler2D u_light_grid;
uniform highp sampler2DShadow u_dynamic_shadows;
uniform highp sampler2DArrayShadow u_lamp_shadows;

const vec2 SHADOW_TILES = vec2(SHADOW_TILES_ACROSS, SHADOW_TILES_DOWN);

const vec2 CUBE_FACES = vec2(3, 2);
const vec2 DYNAMIC_TEXEL = 1.0 / (SHADOW_TILES * CUBE_FACES * float(SHADOW_DYNAMIC_FACE_SIZE));

// Where a ray from a lamp lands in its shadows, and its depth there. They hold six faces, 3 by 2:
// X, Y and Z, with the negative directions above.
vec3 on_cube(vec3 ray) {
    vec3 size = abs(ray);
    bool along_x = size.x >= max(size.y, size.z), along_y = size.y >= size.z;
    vec4 face = along_x ? vec4(ray.yzx, 0.5) : along_y ? vec4(ray.zxy, 1.5) : vec4(ray.xyz, 2.5);
    float nearness = 1.0 / abs(face.z);
    vec2 middle = vec2(face.w / 3.0, face.z < 0.0 ? 0.75 : 0.25);
    return vec3(middle + face.xy * nearness * (0.5 * SHADOW_FACE_SCALE / CUBE_FACES),
                1.0 - SHADOW_LAMP_NEAR * nearness);
}

mediump vec3 lamp_light(int index) {
    vec4 place = u_lamps[2 * index];
    mediump vec4 color = u_lamps[2 * index + 1];
    vec3 to_lamp = place.xyz - v_world;
    float square = dot(to_lamp, to_lamp), nearness = inversesqrt(square + 1e-6);
    float window = max(1.0 - squared(square * place.w), 0.0);
    mediump float lit = max(dot(surface_normal, to_lamp), 0.0) * nearness * window * window / (1.0 + square);

    // Off the surface by a texel, or it would shade itself.
    vec3 at = on_cube(surface_flat_normal * (0.015 + frame_lamp_texel * square * nearness) - to_lamp);
    if (lit > 0.0) lit *= shadow_in_layer(u_lamp_shadows, at, index, frame_face_texel / CUBE_FACES);
    if (lit * color.w > 0.0) {
        vec2 tile = vec2(fract(color.w) * SHADOW_TILES.x, floor(color.w));
        lit *= shadow_at(u_dynamic_shadows, vec3((at.xy + tile) / SHADOW_TILES, at.z), DYNAMIC_TEXEL);
    }
    return color.rgb * lit * reflected(to_lamp * nearness);
}

mediump vec3 lamps_light(vec2 on_map) {
#ifdef ONE_LAMP
    return lamp_light(0);
#else
    mediump vec3 light = vec3(0.0);
    // A byte for each lamp: its index plus 1. As a do-while, this loop loses the light of a pixel
    // that leaves before its neighbours on SwiftShader.
    for (uint lamps = textureLod(u_light_grid, on_map, 0.0).r; lamps != 0u; lamps >>= 8) {
        light += lamp_light(int(lamps & 255u) - 1);
        if (lamps < 256u) break;
    }
    return light;
#endif
}
#endif
