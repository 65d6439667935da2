// Reads the images for a slot, and brings them down to a size that any device takes.
import { decode } from "./decode.js";
import { baseName, orderFaces } from "./names.js";
import { Refusal } from "./refusal.js";
import { resample } from "./resample.js";
/** @import { Pixels } from "./resample.js" */

/** The largest texture that every WebGL2 device takes. */
export const MAX_SIDE = 2048;
const MAX_FACE_SIDE = 1024;
/** For all of one model's textures. */
const MAX_MODEL_PIXELS = 4 * MAX_SIDE * MAX_SIDE;

/** Which cell holds each face, counting along the rows. */
const LAYOUTS = [
  { columns: 4, rows: 3, cells: [6, 4, 1, 9, 5, 7] },
  { columns: 6, rows: 1, cells: [0, 1, 2, 3, 4, 5] },
  { columns: 1, rows: 6, cells: [0, 1, 2, 3, 4, 5] },
];

/** @param {number} count how many textures a model has */
export const sideFor = (count) => Math.min(MAX_SIDE, Math.sqrt(MAX_MODEL_PIXELS / count));

/** The image, with no side longer than `side`. @param {Pixels} image @param {number} side */
export async function shrink(image, side) {
  const { width, height } = image;
  const scale = side / Math.max(width, height);
  const scaled = (/** @type {number} */ length) => Math.max(1, Math.round(length * scale));
  return scale >= 1 ? image : resample(image, { x: 0, y: 0, width, height }, scaled(width), scaled(height));
}

/** @param {Pixels} sheet */
async function cutFaces(sheet) {
  const { width, height } = sheet;
  const layout = LAYOUTS.find(({ columns, rows }) => Math.abs((width * rows) / (height * columns) - 1) < 0.01);
  if (!layout) throw new Refusal("faces");
  const { columns, rows, cells } = layout;
  const [across, down] = [Math.floor(width / columns), Math.floor(height / rows)];
  const side = Math.min(across, MAX_FACE_SIDE);
  const faces = [];
  for (const cell of cells) {
    const part = { x: (cell % columns) * across, y: Math.floor(cell / columns) * down, width: across, height: down };
    faces.push(await resample(sheet, part, side, side));
  }
  return faces;
}

/**
 * One picture, or for a room six, in a cube map's order.
 * @param {boolean} room @param {import("./sources.js").SourceReader} sources
 * @param {(share: number) => void} progress
 */
export async function readImages(room, sources, progress) {
  const items = sources.items.length === 1 ? sources.items : room && orderFaces(sources.items);
  if (!items) throw new Refusal(room ? "faces" : "onePicture");
  const images = [];
  for (const [index, item] of items.entries()) {
    const blob = await sources.read(item, (share) => progress((index + share) / items.length));
    const image = await decode(blob, baseName(item.path), true);
    if (room && items.length === 1) return cutFaces(image);
    images.push(await shrink(image, room ? MAX_FACE_SIDE : MAX_SIDE));
  }
  return images;
}
