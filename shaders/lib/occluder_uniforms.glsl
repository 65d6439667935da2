// The holes and the silhouette. src/render/passes/occluder_pass.c has its twin.
uniform vec4 u_occluder[20];
#define occluder_shape u_occluder[0]
#define occluder_cut u_occluder[1]
#define occluder_silhouette u_occluder[2] // Colour and strength.
#define occluder_hole_count u_occluder[3].x
#define occluder_hole(index) u_occluder[4 + (index)]
