// What is the same for every draw of one camera. src/render/uniforms.h is its twin.
layout(std140) uniform Frame {
    mat4 view, view_projection, sun_matrix, dynamic_sun_matrix;
    vec4 eye;      // A point, or with w = 0 the direction toward an orthographic camera.
    vec4 viewport; // x, y, width and height in pixels.
    vec4 sun_direction, sky_color, ground_color;
    vec4 fog_color; // w is the mist.
    vec4 fog_range; // Fog is view depth * x + y.
    vec4 ground_map; // World xz times xy plus zw gives its coordinates.
    
    float time, gain,  lamp_texel;
    
    vec4 light_places[33]; // w is 1 / radius². Light 0 is the sun, whose w is a shadow texel's size.
    vec4 light_colors[33]; // w is half the number of a lamp's tile of moving shadows.
} frame;

float squared(float x) {
    return x * x;
}

float fog_by_depth(float depth) {
    return depth * frame.fog_range.x + frame.fog_range.y;
}

// The share of a point's light that fog replaces.
float fog_at(float height, float by_depth) {
    return mix(frame.fog_color.w * squared(clamp(1.0 - height / 1.5, 0.0, 1.0)), 1.0,
               clamp(by_depth, 0.0, 1.0));
}
