// Integer hashes, which are the same on every GPU, and noise made from them.

// Four independent values from 0 to 1.
vec4 hash4(ivec2 cell) {
    uint x = uint(cell.x) * 0x9e3779b1u + uint(cell.y) * 0x7feb352du + 0x7f4a7c15u;
    x = (x ^ (x >> 15)) * 0x85ebca6bu;
    x = (x ^ (x >> 13)) * 0xc2b2ae35u;
    return vec4((uvec4(x ^ (x >> 16)) >> uvec4(0, 8, 16, 24)) & 255u) / 255.0;
}

float hash(ivec2 cell) {
    return hash4(cell).w;
}

// From 0 to 1, with one bump for each unit of `p`. It repeats every `period` units.
float noise(vec2 p, int period) {
    vec2 cell = floor(p), blend = smoothstep(0.0, 1.0, p - cell);
    uvec4 corners = uvec4(mod(cell.xyxy + vec4(0.5, 0.5, 1.5, 1.5), float(period)));
    uvec4 x = corners.xzxz * 0x9e3779b1u + corners.yyww * 0x7feb352du + uint(period);
    x = (x ^ (x >> 15)) * 0x85ebca6bu;
    vec4 values = vec4(ivec4((x ^ (x >> 13)) * 0xc2b2ae35u >> 16)) / 65535.0;
    vec2 rows = mix(values.xz, values.yw, blend.x);
    return mix(rows.x, rows.y, blend.y);
}

// Four octaves, for painters only: too slow for every frame.
float fbm(vec2 p, int period) {
    float sum = 0.0;
    for (int octave = 1; octave < 16; octave *= 2)
        sum += noise(p * float(octave), period * octave) / float(octave);
    return sum / 1.875;
}
