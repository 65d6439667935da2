// Cuts a room's six faces out of one picture.
import { Refusal } from "./refusal.js";
import { resample } from "./resample.js";
/** @import { Pixels } from "./resample.js" */

export const MAX_FACE_SIDE = 1024;

/** Which cell holds each face, counting along the rows. */
const LAYOUTS = [
  { columns: 4, rows: 3, cells: [6, 4, 1, 9, 5, 7] },
  { columns: 6, rows: 1, cells: [0, 1, 2, 3, 4, 5] },
  { columns: 1, rows: 6, cells: [0, 1, 2, 3, 4, 5] },
];
/** @typedef {typeof LAYOUTS[number]} Layout */

/** A cell is judged by this many pixels a side. */
const SAMPLES = 16;
/** The cells around a cross are blank if this share of them is one colour. The rest may be a credit. */
const BLANK_SHARE = 0.85;
/** Of 255: enough for JPEG's noise. */
const SAME_COLOR = 10;

/** @param {Pixels} sheet @param {Layout} layout @param {number} cell */
function partOf(sheet, { columns, rows }, cell) {
  const [width, height] = [Math.floor(sheet.width / columns), Math.floor(sheet.height / rows)];
  return { x: (cell % columns) * width, y: Math.floor(cell / columns) * height, width, height };
}

/** Whether the cells that hold no face are blank, as they are not in a photo. @param {Pixels} sheet @param {Layout} layout */
function restIsBlank(sheet, layout) {
  /** @type {number[][]} */
  const colors = [];
  for (let cell = 0; cell < layout.columns * layout.rows; cell++) {
    if (layout.cells.includes(cell)) continue;
    const { x, y, width, height } = partOf(sheet, layout, cell);
    for (let index = 0; index < SAMPLES ** 2; index++) {
      const [across, down] = [index % SAMPLES, Math.floor(index / SAMPLES)].map((step) => (step + 0.5) / SAMPLES);
      const at = 4 * ((y + Math.floor(down * height)) * sheet.width + x + Math.floor(across * width));
      colors.push(sheet.data[at + 3] ? [...sheet.data.subarray(at, at + 3)] : [0, 0, 0]);
    }
  }
  const median = [0, 1, 2].map((channel) => colors.map((color) => color[channel]).sort((a, b) => a - b)[colors.length >> 1]);
  const blank = colors.filter((color) => color.every((value, channel) => Math.abs(value - median[channel]) <= SAME_COLOR));
  return blank.length >= BLANK_SHARE * colors.length;
}

/** The faces in a cube map's order, and whether the sheet looks as if it was made to hold them. @param {Pixels} sheet */
export async function cutFaces(sheet) {
  const layout = LAYOUTS.find(({ columns, rows }) => Math.abs((sheet.width * rows) / (sheet.height * columns) - 1) < 0.01);
  if (!layout) throw new Refusal("faces");
  const faces = [];
  for (const cell of layout.cells) {
    const part = partOf(sheet, layout, cell), side = Math.min(part.width, MAX_FACE_SIDE);
    faces.push(await resample(sheet, part, side, side));
  }
  return { faces, plausible: restIsBlank(sheet, layout) };
}
