// The outline's passes. effects/outline_gl.c compiles them, with these defines.
// variants: TUSI_OUTLINE_PASSES TUSI_OUTLINE_CLASSIC | TUSI_OUTLINE_PASSES TUSI_OUTLINE_WIDE
// variants: TUSI_OUTLINE_PASSES TUSI_OUTLINE_SEED | TUSI_OUTLINE_PASSES TUSI_OUTLINE_FLOOD
#include "effects/outline.glsl"
