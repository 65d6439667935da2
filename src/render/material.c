#include "render/material.h"

#include "shaders.h"

const shader shader_opaque = {"standard", glsl_standard, TUSI_DOMAIN_OPAQUE};
const shader shader_mask = {"standard", glsl_standard, TUSI_DOMAIN_MASK};
const shader shader_transparent = {"standard", glsl_standard, TUSI_DOMAIN_TRANSPARENT};
