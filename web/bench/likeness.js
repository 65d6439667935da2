// Compares an effect's pictures with known ones, coarsely enough that any sound GPU agrees.

export const WIDTH = 256;
export const HEIGHT = 144;
/** Pixels along a side of a cell. GPUs filter, smooth and round differently, which a cell's mean hides. */
const CELL = 8;

/** How much of what the effect does may be wrong, and how far off the rest may be in a channel, of 255. */
export const MOST_EFFECT_ERROR = 0.25;
export const MOST_SCENE_ERROR = 4;

/** The mean red, green and blue of each cell, without the effect and with it. @typedef {{without: number[], with: number[]}} Cells */

/** @param {ArrayLike<number>} pixels RGBA */
export function cellsOf(pixels) {
  const sums = Array((3 * WIDTH * HEIGHT) / CELL ** 2).fill(0);
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++) {
      const cell = Math.floor(y / CELL) * (WIDTH / CELL) + Math.floor(x / CELL);
      for (let channel = 0; channel < 3; channel++) sums[3 * cell + channel] += pixels[4 * (y * WIDTH + x) + channel];
    }
  }
  return sums.map((sum) => Math.round(sum / CELL ** 2));
}

/** @param {number[]} a @param {number[]} b */
const minus = (a, b) => a.map((value, i) => value - b[i]);
/** @param {number[]} values */
const size = (values) => values.reduce((sum, value) => sum + Math.abs(value), 0);

/**
 * `effect` compares only what the effect changes, as a share of that change: 1 if it does nothing.
 * So a thin outline counts as much as a whole facade. `scene` compares the picture without it.
 * @param {Cells} drawn @param {Cells} known
 */
export function errorsOf(drawn, known) {
  const change = minus(known.with, known.without);
  return {
    effect: size(minus(minus(drawn.with, drawn.without), change)) / size(change),
    scene: size(minus(drawn.without, known.without)) / known.without.length,
  };
}
