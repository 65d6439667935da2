// Scales pixels with a box filter. Alpha is straight, and is filtered like any other channel.
import { Slices } from "../element/slices.js";

/** RGBA bytes, top row first. @typedef {{width: number, height: number, data: Uint8Array}} Pixels */
/** @typedef {{x: number, y: number, width: number, height: number}} Rectangle */

/**
 * For each of `count` equal parts of a run of source pixels: the first that it covers, and how much
 * of the part each one makes up.
 * @param {number} start @param {number} length @param {number} count
 */
function footprints(start, length, count) {
  return Array.from({ length: count }, (_, index) => {
    const [from, to] = [(index * length) / count, ((index + 1) * length) / count];
    const weights = [];
    for (let pixel = Math.floor(from); pixel < to; pixel++) {
      weights.push((Math.min(pixel + 1, to) - Math.max(pixel, from)) / (to - from));
    }
    return { first: start + Math.floor(from), weights };
  });
}

/** @param {Pixels} source @param {Rectangle} part @param {number} width @param {number} height @returns {Promise<Pixels>} */
export async function resample(source, part, width, height) {
  const columns = footprints(part.x, part.width, width);
  const data = new Uint8Array(width * height * 4);
  const sums = new Float32Array(width * 4);
  const slices = new Slices();
  for (const [y, rows] of footprints(part.y, part.height, height).entries()) {
    sums.fill(0.5); // Storing a byte truncates, so this rounds.
    rows.weights.forEach((weight, row) => {
      addRow(sums, source.data.subarray((rows.first + row) * source.width * 4), columns, weight);
    });
    data.set(sums, y * width * 4);
    if (slices.spent) await slices.next();
  }
  return { width, height, data };
}

/** @param {Float32Array} sums @param {Uint8Array} row @param {ReturnType<typeof footprints>} columns @param {number} rowWeight */
function addRow(sums, row, columns, rowWeight) {
  for (let x = 0; x < columns.length; x++) {
    const { first, weights } = columns[x];
    for (let i = 0; i < weights.length; i++) {
      const weight = weights[i] * rowWeight;
      for (let channel = 0; channel < 4; channel++) sums[x * 4 + channel] += row[(first + i) * 4 + channel] * weight;
    }
  }
}
