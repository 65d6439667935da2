// The sky with its clouds, on a dome. Layer 2 of u_texture0 is the clouds' thickness.
#include "lib/sky.glsl"

#ifdef VERTEX
layout(location = 0) in vec3 a_position;
out vec3 v_direction;

void main() {
    v_direction = a_position - frame_eye.xyz;
    gl_Position = frame_view_projection * vec4(a_position, 1);
}
#else
#include "lib/display.glsl"

uniform highp sampler2DArray u_texture0;
in vec3 v_direction;
out vec4 o_color;

void main() {
    vec3 direction = normalize(v_direction);
    float up = max(direction.y, 0.0);
    vec2 overhead = direction.xz / (up + 0.12) * vec2(0.1, 0.17) + frame_time * 0.001;
    float cloud = squared(texture(u_texture0, vec3(overhead, 2)).r);
    vec3 lit = frame_fog_color * (1.3 - cloud) + frame_sun_color * (0.3 - 0.2 * cloud);
    vec3 sky = mix(sky_toward(direction), lit, min(cloud * 1.5, 0.8) * min(up * 5.0, 1.0));
    float sun = smoothstep(0.9994, 0.9997, dot(direction, frame_sun_direction));
    sky += frame_sun_color * sun * 8.0;
    o_color = vec4(display(mix(frame_fog_color, sky * vignette(), min(up * 14.0, 1.0))), 1);
}
#endif
