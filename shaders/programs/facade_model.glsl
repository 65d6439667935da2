// One room of real triangles in the cube from -0.5 to 0.5, painted and lit like a fake one. The
// rasterizer, not a ray, decides what each pixel shows. Layer 1 of the mesh is the furniture.
// variants: MATTE
#include "lib/facade.glsl"

VARYING vec3 v_point;
flat VARYING vec4 v_side;
flat VARYING vec4 v_sun; // w is the seed.

#ifdef VERTEX
void main() {
    vec3 local;
    mat4x3 model = mesh_vertex(local);
    v_point = local * 2.0;
    v_side = vec4(-a_normal.xyz, a_finish.w);
    v_sun = vec4(inverse(mat3(model)) * frame.sun_direction.xyz, a_instance.w);
}
#elif defined(PASS_COLOR)
vec4 shade() {
    tusi_interior s = tusi_interior_unpack(u_interior);
    tusi_room room =
        tusi_interior_room(s, tusi_facade(vec2(0), vec3(0), vec3(0), 1, 0, 0, int(v_sun.w), 1.0));
    vec3 pixel = fwidth(v_point);
    vec4 color = v_side.w > 0.0
                     ? tusi_interior_furniture(s, room, u_texture2, v_point, 0.5 * length(pixel))
                     : vec4(tusi_interior_surface(s, room, u_texture0, u_texture1, v_point, v_side.xyz,
                                                  pixel, v_sun.xyz * 2.0 / room.scale), 1);
    return mesh_store(color.rgb, color.a);
}
#endif
