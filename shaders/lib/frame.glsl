// What is the same for every draw of one camera. src/render/uniforms.h is its twin.
layout(std140) uniform Frame {
    mat4 view, view_projection, sun_matrix;
    vec4 eye;        // A point, or with w = 0 the direction toward an orthographic camera.
    vec4 to_screen;  // gl_FragCoord.xy times xy plus zw runs from -1 to 1 across the viewport.
    vec4 ground_map; // World xz times xy plus zw gives its coordinates.
    vec4 sun_tile_scale, sun_tile_offset; // From the sun's static shadows to its dynamic ones.
    mediump vec4 sun_direction, sun_color, sky_color, ground_color;
    mediump vec4 fog_color; // w is the mist.
    vec2 corner;            // Of the viewport, in the target's pixels.
    vec2 fog_by_depth;      // Fog is view depth * x + y.
    mediump float exposure, vignette;
    float time;
    float lamp_texel; // A shadow texel's size at one metre from a lamp.
    float sun_texel;  // And anywhere under the sun.
    // Two for each lamp: its place and 1 / radius², then its colour and half the number of its tile
    // of dynamic shadows.
    vec4 lamps[64];
} frame;

float squared(float x) {
    return x * x;
}

float fog_by_depth(float depth) {
    return depth * frame.fog_by_depth.x + frame.fog_by_depth.y;
}

// The share of a point's light that fog replaces. Mist thins out by this many metres up.
const mediump float MIST_HEIGHT = 1.5;
mediump float fog_at(mediump float height, mediump float by_depth) {
    mediump float low = clamp(1.0 - height / MIST_HEIGHT, 0.0, 1.0);
    return mix(frame.fog_color.w * low * low, 1.0, clamp(by_depth, 0.0, 1.0));
}
