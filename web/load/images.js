// Decodes and scales images, with the browser's own decoders.
import { baseName, orderFaces } from "./names.js";
import { Refusal } from "./refusal.js";

/** The largest texture that every WebGL2 device takes. */
export const MAX_SIDE = 2048;
const MAX_FACE_SIDE = 1024;
/** For all of one model's textures. */
const MAX_MODEL_PIXELS = 4 * MAX_SIDE * MAX_SIDE;

/** Premultiplying would lose the colour under clear pixels, which opaque materials show. */
const STRAIGHT = /** @type {const} */ ({ premultiplyAlpha: "none" });

/** Which cell holds each face, counting along the rows. */
const LAYOUTS = [
  { columns: 4, rows: 3, cells: [6, 4, 1, 9, 5, 7] },
  { columns: 6, rows: 1, cells: [0, 1, 2, 3, 4, 5] },
  { columns: 1, rows: 6, cells: [0, 1, 2, 3, 4, 5] },
];

/** @param {number} count how many textures a model has */
export const sideFor = (count) => Math.min(MAX_SIDE, Math.sqrt(MAX_MODEL_PIXELS / count));

/**
 * @param {Blob} blob @param {string} name
 * @param {ColorSpaceConversion} colorSpaceConversion glTF has its images' colour profiles ignored
 */
export function decode(blob, name, colorSpaceConversion = "default") {
  return createImageBitmap(blob, { ...STRAIGHT, colorSpaceConversion }).catch(() => {
    throw new Refusal("image", name);
  });
}

/**
 * @param {ImageBitmap} bitmap @param {number} width @param {number} height
 * @param {[number, number, number, number]} [part]
 */
function resize(bitmap, width, height, part = [0, 0, bitmap.width, bitmap.height]) {
  return createImageBitmap(bitmap, ...part, {
    ...STRAIGHT,
    resizeWidth: Math.max(1, Math.round(width)),
    resizeHeight: Math.max(1, Math.round(height)),
    resizeQuality: "high",
  });
}

/** Takes over `bitmap`, and gives one with no side longer than `side`. @param {ImageBitmap} bitmap @param {number} side */
export async function shrink(bitmap, side) {
  const scale = side / Math.max(bitmap.width, bitmap.height);
  if (scale >= 1) return bitmap;
  return resize(bitmap, bitmap.width * scale, bitmap.height * scale).finally(() => bitmap.close());
}

/** @param {ImageBitmap} sheet */
async function cutFaces(sheet) {
  const { width, height } = sheet;
  const layout = LAYOUTS.find(({ columns, rows }) => Math.abs((width * rows) / (height * columns) - 1) < 0.01);
  if (!layout) throw new Refusal("faces");
  const { columns, rows, cells } = layout;
  const [across, down] = [Math.floor(width / columns), Math.floor(height / rows)];
  const side = Math.min(across, MAX_FACE_SIDE);
  const cut = (/** @type {number} */ cell) =>
    resize(sheet, side, side, [(cell % columns) * across, Math.floor(cell / columns) * down, across, down]);
  return Promise.all(cells.map(cut));
}

/**
 * One picture, or for a room six, in a cube map's order.
 * @param {boolean} room @param {import("./sources.js").SourceReader} sources
 * @param {(share: number) => void} progress
 */
export async function readImages(room, sources, progress) {
  const items = sources.items.length === 1 ? sources.items : room && orderFaces(sources.items);
  if (!items) throw new Refusal(room ? "faces" : "onePicture");
  const bitmaps = [];
  for (const [index, item] of items.entries()) {
    const blob = await sources.read(item, (share) => progress((index + share) / items.length));
    const bitmap = await decode(blob, baseName(item.path));
    if (room && items.length === 1) return cutFaces(bitmap).finally(() => bitmap.close());
    bitmaps.push(await shrink(bitmap, room ? MAX_FACE_SIDE : MAX_SIDE));
  }
  return bitmaps;
}
