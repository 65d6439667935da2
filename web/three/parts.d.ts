// "#gen/three-parts.js", which tools/embed_three.py writes.
export const WASM_LETTERS: string;
export const OCCLUDER_GLSL: string;
export const OUTLINE_GLSL: string;
export const CLOAK_GLSL: string;
export const INTERIOR_GLSL: string;
export const FLIPPED_BITS: number;
