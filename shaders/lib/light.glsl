// Lights a surface: ambient light, the sun, and the few lamps that the light grid lists there.
// This runs for most pixels of a frame, so it has few variables and no branch that guards mere
// arithmetic: a software rasterizer pays for each store, and for both sides of a branch.
#include "lib/frame.glsl"

struct surface {
    vec3 normal, flat_normal; // With and without relief.
    vec3 to_eye;              // Unset if MATTE.
    vec3 color;
    float open; // The share of ambient light that reaches it.
};

#ifndef STUDIO
uniform sampler2D u_ground;
uniform highp usampler2D u_light_grid;
uniform highp sampler2DShadow u_sun_shadow, u_dynamic_shadows;
uniform highp sampler2DArrayShadow u_lamp_shadows;

// The light of a lamp that falls on the surface, and the direction `toward` the lamp.
vec3 lamp_light(surface s, uint number, out vec3 toward) {
    vec4 source = frame.light_places[number], color = frame.light_colors[number];
    vec3 to_light = source.xyz - v_world;
    float square = dot(to_light, to_light), nearness = inversesqrt(square + 1e-6);
    toward = to_light * nearness;
    float lit = max(dot(s.normal, toward), 0.0) * squared(max(1.0 - squared(square * source.w), 0.0)) /
                (1.0 + square);

    // A lamp's map holds six faces, 3 by 2: X, Y and Z, with the negative directions above.
    vec3 ray = s.flat_normal * (0.015 + frame.lamp_texel * square * nearness) - to_light;
    vec3 axis = step(abs(ray.yzx), abs(ray)) * (1.0 - step(abs(ray), abs(ray.zxy)));
    float slope = 1.0 / dot(axis, ray);
    vec3 at = vec3((dot(axis, ray.yzx) * abs(slope) * 0.49 + dot(axis, vec3(0.5, 1.5, 2.5))) / 3.0,
                   dot(axis, ray.zxy) * abs(slope) * 0.245 + 0.75 - 0.5 * step(0.0, slope),
                   1.0 - 0.2 * abs(slope));
    if (lit > 0.0) lit *= texture(u_lamp_shadows, vec4(at.xy, float(number) - 1.0, at.z));
    if (lit * color.w > 0.0)
        lit *= textureLod(u_dynamic_shadows,
                          vec3(at.x * 0.5 + fract(color.w), (at.y + floor(color.w)) / 3.0, at.z), 0.0);
    return color.rgb * lit;
}
#endif

// What the surface sends to the eye of a light that is `facing` it, with `middle` halfway between.
#ifdef MATTE
#define REFLECTED(facing, middle) (diffuse * (facing))
#else
float lobe(float spread, float along, float square) {
    return spread / (along * along / max(square, 1e-4) * (spread * spread - 1.0) + 1.0);
}
#define REFLECTED(facing, middle) \
    ((diffuse + mirror * squared(lobe(spread, dot(s.normal, middle), dot(middle, middle)))) * (facing))
#endif

// The light that leaves the surface toward the eye.
vec3 light_surface(surface s) {
#ifdef MATTE
    const float rim = 0.0;
    vec3 diffuse = s.color + 0.012; // About what a rough surface mirrors.
#else
    float grazing = 1.0 - clamp(dot(s.normal, s.to_eye), 0.0, 1.0);
    float rim = u_material.z * grazing * grazing * grazing;
    // Metal keeps some diffuse light: there is too little around it to mirror.
    vec3 diffuse = s.color * (1.0 - 0.55 * v_finish.y) + rim * 0.3;
    vec3 mirror = mix(vec3(0.05), s.color, v_finish.y) * 0.3;
    float spread = max(v_finish.x * v_finish.x, 0.08);
#endif
#ifdef STUDIO
    vec3 key = vec3(-0.45, 0.65, 0.61);
    return vec3(0.5, 0.52, 0.6) * ((0.7 + 0.3 * s.normal.y) * s.open) * (s.color + rim) +
           vec3(1.3, 1.2, 1.0) * REFLECTED(max(dot(s.normal, key), 0.0), (key + s.to_eye)) +
           s.color * v_finish.z + rim * 0.1;
#else
    vec4 ground = textureLod(u_ground, v_place.xy, 0.0);
    vec3 light = (v_ambient * (1.0 + 0.3 * (s.normal.y - s.flat_normal.y)) +
                  ground.rgb * ground.rgb * clamp(2.0 - v_world.y * 0.5 - s.normal.y * 0.4, 0.0, 1.0)) *
                     (s.open * (1.0 - ground.a * squared(clamp(1.0 - v_world.y * 0.8, 0.0, 1.0)))) *
                     (s.color + rim) +
                 s.color * v_finish.z + rim * 0.1;

    vec3 to_light = frame.sun_direction.xyz;
    float lit = 0.0;
    if (dot(s.flat_normal, to_light) > 0.0) lit = textureLod(u_sun_shadow, v_sun_map, 0.0);
    // The atlas of moving shadows has 2 by 3 tiles. The first is the sun's, cropped to what moves.
    if (max(abs(v_sun_tile.x), abs(v_sun_tile.y)) < 0.98 * lit)
        lit *= textureLod(u_dynamic_shadows, min((v_sun_tile + 1.0) / vec3(4.0, 6.0, 2.0), 0.999), 0.0);
    light += frame.light_colors[0].rgb *
             REFLECTED(max(dot(s.normal, to_light), 0.0) * lit, (to_light + s.to_eye));

#ifdef ONE_LAMP
    vec3 lamp = lamp_light(s, 1u, to_light);
    light += REFLECTED(lamp, (to_light + s.to_eye));
#else
    // The second exit saves SwiftShader a round. With that exit alone, as in a do-while, it loses
    // the light of a pixel that leaves before its neighbours.
    for (uint lamps = textureLod(u_light_grid, v_place.xy, 0.0).r; lamps != 0u; lamps >>= 8) {
        vec3 lamp = lamp_light(s, lamps & 255u, to_light);
        light += REFLECTED(lamp, (to_light + s.to_eye));
        if (lamps < 256u) break;
    }
#endif
    return light;
#endif
}
