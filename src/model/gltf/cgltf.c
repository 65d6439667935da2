// cgltf's own code, compiled once.
#define CGLTF_IMPLEMENTATION
#ifndef __clang_analyzer__
#include <cgltf.h>
#endif
