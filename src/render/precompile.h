// Compiles ahead, side by side, so that no effect stalls the page when it is first used.
#ifndef TUSI_RENDER_PRECOMPILE_H
#define TUSI_RENDER_PRECOMPILE_H

#include "render/renderer.h"

/// Starts compiling what this frame needs, and what its items may need as they fade, cloak or are
/// picked. True once none of that will wait for the compiler.
bool precompile_frame(renderer *self, const render_frame *frame);

#endif
