// Measures pictures. An image is RGBA bytes with the top row first, like ImageData.
import { readFileSync, writeFileSync } from "node:fs";

/** @typedef {{width: number, height: number, data: Uint8Array | Uint8ClampedArray}} Image */
/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/** @typedef {[number, number, number]} Color */

/** @param {Image} image @returns {Box} */
export const whole = ({ width, height }) => ({ x: 0, y: 0, width, height });

/**
 * A box that is larger by `margin` on each side, or smaller if that is negative.
 * @param {Box} box @param {number} margin @returns {Box}
 */
export const grow = ({ x, y, width, height }, margin) => ({
  x: x - margin,
  y: y - margin,
  width: width + 2 * margin,
  height: height + 2 * margin,
});

/** @param {Box} box @param {number} x @param {number} y */
export const contains = (box, x, y) =>
  x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;

/** @param {Image} image @param {number} x @param {number} y @returns {Color} */
export function pixel(image, x, y) {
  if (!(x >= 0 && y >= 0 && x < image.width && y < image.height)) {
    throw new RangeError(`(${x}, ${y}) is outside the picture`);
  }
  const at = (Math.floor(y) * image.width + Math.floor(x)) * 4;
  return [image.data[at], image.data[at + 1], image.data[at + 2]];
}

/** @param {number[]} color */
export const luma = ([r, g, b]) => 0.2126 * r + 0.7152 * g + 0.0722 * b;

/** The largest difference in any channel. @param {number[]} a @param {number[]} b */
export const distance = (a, b) =>
  Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]), Math.abs(a[2] - b[2]));

/**
 * Visits the part of `box` that lies in the picture.
 * @param {Image} image
 * @param {(color: Color, x: number, y: number) => void} visit
 * @param {Box} [box]
 */
export function each(image, visit, box = whole(image)) {
  const right = Math.min(image.width, box.x + box.width);
  const bottom = Math.min(image.height, box.y + box.height);
  for (let y = Math.max(0, Math.ceil(box.y)); y < bottom; y++) {
    for (let x = Math.max(0, Math.ceil(box.x)); x < right; x++) visit(pixel(image, x, y), x, y);
  }
}

/**
 * The pixels that pass a test: how many, their share of those looked at, and the box around them.
 * @param {Image} image
 * @param {(color: Color, x: number, y: number) => boolean} test
 * @param {Box} [box]
 * @returns {{count: number, share: number, bounds: Box | null}}
 */
export function find(image, test, box) {
  let [count, total, left, top, right, bottom] = [0, 0, Infinity, Infinity, 0, 0];
  /** @param {Color} color @param {number} x @param {number} y */
  const visit = (color, x, y) => {
    total++;
    if (!test(color, x, y)) return;
    count++;
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + 1);
    bottom = Math.max(bottom, y + 1);
  };
  each(image, visit, box);
  if (!total) throw new RangeError(`${JSON.stringify(box)} holds no pixel of the picture`);
  const bounds = count ? { x: left, y: top, width: right - left, height: bottom - top } : null;
  return { count, share: count / total, bounds };
}

/**
 * The pixels that differ by more than `tolerance` in a channel, and the mean difference of all.
 * @param {Image} a @param {Image} b
 * @param {{box?: Box, tolerance?: number}} [options]
 */
export function diff(a, b, { box, tolerance = 0 } = {}) {
  if (a.width !== b.width || a.height !== b.height) throw new RangeError("the sizes differ");
  let [sum, total] = [0, 0];
  /** @param {Color} color @param {number} x @param {number} y */
  const differs = (color, x, y) => {
    const gap = distance(color, pixel(b, x, y));
    sum += gap;
    total++;
    return gap > tolerance;
  };
  return { ...find(a, differs, box), mean: sum / total };
}

/** @param {Image} image @param {Box} [box] @returns {Color} */
export function meanColor(image, box) {
  let [r, g, b] = [0, 0, 0];
  /** @param {Color} color */
  const add = (color) => {
    r += color[0];
    g += color[1];
    b += color[2];
    return true;
  };
  const { count } = find(image, add, box);
  return [r / count, g / count, b / count];
}

/** How many different colours there are. @param {Image} image @param {Box} [box] */
export function colorCount(image, box) {
  const seen = new Set();
  each(image, ([r, g, b]) => seen.add((r << 16) | (g << 8) | b), box);
  return seen.size;
}

/** @param {string} path @returns {Image} */
export function readPpm(path) {
  const bytes = readFileSync(path);
  const header = /^P6\s+(\d+)\s+(\d+)\s+255\s/.exec(bytes.toString("latin1", 0, 32));
  if (!header) throw new Error(`${path} is not a binary PPM`);
  const [width, height] = [Number(header[1]), Number(header[2])];
  const rgb = bytes.subarray(header[0].length);
  const data = new Uint8Array(width * height * 4);
  for (let i = 0; i < data.length; i++) data[i] = i % 4 === 3 ? 255 : rgb[i - (i >> 2)];
  return { width, height, data };
}

/** @param {string} path @param {Image} image */
export function writePpm(path, { width, height, data }) {
  const rgb = new Uint8Array(data).filter((_, i) => i % 4 !== 3);
  writeFileSync(path, Buffer.concat([Buffer.from(`P6\n${width} ${height}\n255\n`), rgb]));
}
