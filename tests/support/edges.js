// What an outline should be, computed the slow and obvious way from a mask.
import { contains, whole } from "./pixels.js";

/** @typedef {(x: number, y: number) => boolean} Mask */

const AROUND = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => [x, y]));

/**
 * The covered pixels that have an uncovered one among their eight neighbours in the picture.
 * @param {import("./pixels.js").Image} image @param {Mask} covered @returns {Mask}
 */
export const classicEdge = (image, covered) => (x, y) =>
  covered(x, y) &&
  AROUND.some(([dx, dy]) => contains(whole(image), x + dx, y + dy) && !covered(x + dx, y + dy));

/**
 * The exact distance from a pixel's centre to that of the nearest covered one.
 * @param {import("./pixels.js").Image} image @param {Mask} covered
 * @returns {(x: number, y: number) => number}
 */
export function distanceField(image, covered) {
  const isEdge = classicEdge(image, covered);
  /** @type {number[][]} */
  const edge = [];
  for (let y = 0; y < image.height; y++) {
    for (let x = 0; x < image.width; x++) if (isEdge(x, y)) edge.push([x, y]);
  }
  return (x, y) => {
    if (covered(x, y)) return 0;
    let least = Infinity;
    for (const at of edge) least = Math.min(least, (at[0] - x) ** 2 + (at[1] - y) ** 2);
    return Math.sqrt(least);
  };
}
