// A clear sky, from the atmosphere: fog at the horizon, sky light above, and a glow around the sun.
#include "lib/frame.glsl"

vec3 sky_toward(vec3 direction) {
    float low = 1.0 - clamp(direction.y * 1.6, 0.0, 1.0);
    float sunward = dot(direction, frame.sun_direction.xyz) * 0.5 + 0.5;
    low *= low;
    vec3 sky = mix(frame.sky_color.rgb * vec3(0.3, 0.42, 0.62), frame.fog_color.rgb, low * low);
    return sky + frame.light_colors[0].rgb * (sunward * sunward * (0.02 + 0.5 * low * low));
}
