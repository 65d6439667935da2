// A box with fake rooms behind its sides. The instance's seed chooses them.
// variants: FADE | MATTE | PASS_SHADOW | PASS_ID FADE
#include "lib/facade.glsl"

#ifdef PASS_COLOR
VARYING vec2 v_cell;
VARYING vec3 v_ray;
VARYING vec4 v_sun;  // w is the aspect.
VARYING vec4 v_wall; // Whole numbers: across, deep, side and seed.
#endif

#ifdef VERTEX
void main() {
    vec3 local;
    mat4x3 model = mesh_vertex(local);
#ifdef PASS_COLOR
    vec3 size = vec3(length(model[0]), length(model[1]), length(model[2]));
    mat3 to_box = inverse(mat3(model));
    tusi_wall_of_box(local, a_normal.xyz, size, max(floor(size / ROOM_SIZE + 0.5), 1.0),
                     to_box * (v_world * frame_eye.w - frame_eye.xyz),
                     to_box * frame_sun_direction, int(a_instance.w));
    v_cell = tusi_wall_cell;
    v_ray = ROOM_IS_FLAT ? vec3(0, 0, -1) : tusi_wall_ray;
    v_sun = vec4(tusi_wall_sun, tusi_wall_aspect);
    // A half is added, so that interpolation cannot round one down.
    v_wall = vec4(tusi_wall_across, ROOM_IS_LONE ? 0 : tusi_wall_deep, tusi_wall_side, tusi_wall_seed) + 0.5;
#endif
}
#elif defined(PASS_COLOR)
#include "lib/sky.glsl"

mediump vec4 shade() {
    tusi_style_load(u_interior);
    tusi_wall_cell = v_cell, tusi_wall_ray = v_ray;
    tusi_wall_sun = v_sun.xyz, tusi_wall_aspect = v_sun.w;
    tusi_wall_across = int(v_wall.x), tusi_wall_deep = int(v_wall.y);
    tusi_wall_side = int(v_wall.z), tusi_wall_seed = int(v_wall.w);
    mediump vec4 masonry;
    mediump vec3 light = tusi_wall_draw(u_texture0, u_texture1, u_texture2, masonry);

    // The outside comes after the room, so that the two do not need their registers at once.
    mesh_surface();
    mediump vec3 to_eye = toward_eye();
    mediump float facing = dot(surface_normal, to_eye);
    mediump vec3 mirrored = 2.0 * facing * surface_normal - to_eye;
    // Below the horizon, glass mirrors the dim street.
    light = tusi_wall_glaze(light, sky_toward(mirrored) * clamp(1.0 + 4.0 * mirrored.y, 0.3, 1.0), facing);
    surface_color *= masonry.rgb;
    if (masonry.a > 0.0) light += light_surface() * masonry.a;
    return mesh_display(light, 1.0);
}
#endif
