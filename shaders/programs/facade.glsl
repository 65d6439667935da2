// A box with fake rooms behind its sides. The instance's seed chooses them.
// variants: FADE | MATTE | PASS_SHADOW | PASS_ID FADE
#include "lib/facade.glsl"

#ifdef PASS_COLOR
VARYING vec2 v_cell;
VARYING vec3 v_ray;
flat VARYING vec4 v_sun; // w is the aspect.
flat VARYING ivec4 v_wall;
#endif

#ifdef VERTEX
void main() {
    vec3 local;
    mat4x3 model = mesh_vertex(local);
#ifdef PASS_COLOR
    vec3 size = vec3(length(model[0]), length(model[1]), length(model[2]));
    mat3 to_box = inverse(mat3(model));
    tusi_facade wall = tusi_interior_box(
        local, a_normal.xyz, size, max(floor(size / u_room.xyx + 0.5), 1.0),
        to_box * (v_world * frame.eye.w - frame.eye.xyz), to_box * frame.sun_direction.xyz,
        int(a_instance.w));
    v_cell = wall.cell;
    v_ray = u_room.w > 0.0 ? vec3(0, 0, -1) : wall.ray;
    v_sun = vec4(wall.sun, wall.aspect);
    v_wall = ivec4(wall.across, u_room.z > 0.0 ? 0 : wall.deep, wall.side, wall.seed);
#endif
}
#elif defined(PASS_COLOR)
#include "lib/sky.glsl"

vec4 shade() {
    surface s = mesh_surface();
    tusi_interior settings = tusi_interior_unpack(u_interior);
    tusi_facade wall = tusi_facade(v_cell, v_ray, v_sun.xyz, v_wall.x, v_wall.y, v_wall.z, v_wall.w,
                                   v_sun.w);
    s.to_eye = toward_eye();
    float facing = dot(s.normal, s.to_eye);
    vec3 mirrored = 2.0 * facing * s.normal - s.to_eye;
    // Below the horizon, glass mirrors the dim street.
    vec3 sky = sky_toward(mirrored) * clamp(1.0 + 4.0 * mirrored.y, 0.3, 1.0);
    vec4 masonry;
    vec3 light = tusi_interior_draw(settings, wall, u_texture0, u_texture1, u_texture2, sky, facing,
                                    masonry);
    s.color *= masonry.rgb;
    if (masonry.a > 0.0) light += light_surface(s) * masonry.a;
    return mesh_store(light, 1.0);
}
#endif
