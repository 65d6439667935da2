// The holes and the silhouette. src/render/passes/occluder_pass.c has its twin.
layout(std140) uniform Occluder {
    vec4 shape, cut;
    vec4 silhouette; // Colour and strength.
    
    float hole_count;
    vec4 holes[16];
} occluder;
