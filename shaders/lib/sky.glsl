// A clear sky, from the atmosphere: fog at the horizon, sky light above, and a glow around the sun.
#include "lib/frame.glsl"

mediump vec3 sky_toward(mediump vec3 direction) {
    mediump float low = 1.0 - clamp(direction.y * 1.6, 0.0, 1.0);
    mediump float sunward = dot(direction, frame_sun_direction) * 0.5 + 0.5;
    low *= low;
    mediump vec3 sky = mix(frame_sky_color * vec3(0.3, 0.42, 0.62), frame_fog_color, low * low);
    return sky + frame_sun_color * (sunward * sunward * (0.02 + 0.5 * low * low));
}
