// Brings images down to a size that any device takes.
import { resample } from "./resample.js";
/** @import { Pixels } from "./resample.js" */

/** The largest texture that every WebGL2 device takes. */
export const MAX_SIDE = 2048;
/** For all of one model's textures. */
const MAX_MODEL_PIXELS = 4 * MAX_SIDE * MAX_SIDE;

/** @param {number} count how many textures a model has */
export const sideFor = (count) => Math.min(MAX_SIDE, Math.sqrt(MAX_MODEL_PIXELS / count));

/** The image, with no side longer than `side`. @param {Pixels} image @param {number} side */
export async function shrink(image, side) {
  const { width, height } = image;
  const scale = side / Math.max(width, height);
  const scaled = (/** @type {number} */ length) => Math.max(1, Math.round(length * scale));
  return scale >= 1 ? image : resample(image, { x: 0, y: 0, width, height }, scaled(width), scaled(height));
}
