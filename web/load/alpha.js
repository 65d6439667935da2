// What a picture's alpha means in each slot.
import { Slices } from "../element/slices.js";
/** @import { Pixels } from "./resample.js" */

const PLASTER = [226, 218, 200], SLATE = [52, 58, 74];
/** A picture whose visible part is lighter than this, of 255, would be lost on plaster. */
const TOO_LIGHT = 175;
/** Lossy formats leave a solid pixel's alpha, or a black or white one's colour, this far off. */
const SLACK = 6;
/** Judging a picture takes about this many of its pixels. A prime, so that they fall in no column. */
const SAMPLES = 65521;

/** Pixels from all over the picture, each as its four bytes. @param {Pixels} image */
function sample({ data }) {
  const count = Math.min(SAMPLES, data.length / 4);
  return Array.from({ length: count }, (_, index) => {
    const at = 4 * Math.floor((index * data.length) / 4 / count);
    return data.subarray(at, at + 4);
  });
}

/** Whether any pixel lets light through. @param {Pixels} image */
export function hasGlass({ data }) {
  for (let at = 3; at < data.length; at += 4) if (data[at] < 255 - SLACK) return true;
  return false;
}

/**
 * Whether its clear pixels are bare, as around a logo: editors leave those black or white. A game's
 * texture has colour there too, since its alpha holds height or gloss.
 * @param {Pixels} image
 */
export function isCutOut(image) {
  const clear = sample(image).filter((pixel) => pixel[3] === 0);
  const bare = clear.filter(([r, g, b]) => Math.max(r, g, b) <= SLACK || Math.min(r, g, b) >= 255 - SLACK);
  return bare.length > clear.length / 2;
}

/** Lays it on plaster, in place, or on slate if it is light itself. @param {Pixels} image */
export async function flatten(image) {
  let light = 0, cover = 0;
  for (const [r, g, b, alpha] of sample(image)) {
    light += (0.3 * r + 0.59 * g + 0.11 * b) * alpha;
    cover += alpha;
  }
  const ground = light > TOO_LIGHT * cover ? SLATE : PLASTER;
  const slices = new Slices(), rowBytes = 4 * image.width;
  for (let start = 0; start < image.data.length; start += rowBytes) {
    flattenRow(image.data.subarray(start, start + rowBytes), ground);
    if (slices.spent) await slices.next();
  }
}

/** @param {Uint8Array} row @param {number[]} ground */
function flattenRow(row, ground) {
  for (let at = 0; at < row.length; at += 4) {
    const clear = 1 - row[at + 3] / 255;
    if (!clear) continue;
    for (let channel = 0; channel < 3; channel++) row[at + channel] += Math.round((ground[channel] - row[at + channel]) * clear);
    row[at + 3] = 255;
  }
}
