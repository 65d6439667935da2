// The room, the furniture and the facade that an InteriorMaterial has until it is given others.
import {
  CubeTexture, DataTexture, LinearFilter, LinearMipmapLinearFilter, RepeatWrapping, SRGBColorSpace,
} from "three";

/** A picture is this many units wide, of this many texels each. */
const SIZE = 64, TEXELS = 3;
/** Left, top, width and height, a colour, and its alpha. @typedef {number[]} Block */

const WALL = 0xe2d3b8, WOOD = 0x6b4428, PALE = 0xf4efe4, RED = 0xb8402e, TEAL = 0x2c6e78, GOLD = 0xe0a030, GREEN = 0x587a42;
const SPINES = [RED, TEAL, GOLD, GREEN, PALE];

/** @param {number} count @param {(index: number) => Block} block */
const row = (count, block) => Array.from({ length: count }, (_, index) => block(index));

/** @template {DataTexture | CubeTexture} T @param {T} texture */
const finished = (texture) =>
  Object.assign(texture, {
    colorSpace: SRGBColorSpace,
    generateMipmaps: true,
    minFilter: LinearMipmapLinearFilter,
    magFilter: LinearFilter,
    needsUpdate: true,
  });

/** @param {Block[]} blocks */
function paint(blocks, height = SIZE) {
  const side = SIZE * TEXELS, texels = new Uint32Array(side * height * TEXELS);
  for (const [left, top, width, rows, color, alpha = 255] of blocks) {
    const [texel] = new Uint32Array(Uint8Array.of(color >> 16, color >> 8, color, alpha).buffer);
    for (let y = top * TEXELS; y < (top + rows) * TEXELS; y++) {
      for (let x = left * TEXELS; x < (left + width) * TEXELS; x++) texels[y * side + (x % side)] = texel;
    }
  }
  return finished(new DataTexture(new Uint8Array(texels.buffer), side, height * TEXELS));
}

/** In a room, an alpha below 255 glows while the lamp is on. */
function paintRoom() {
  const wall = (/** @type {Block[]} */ ...things) => paint([[0, 0, 64, 64, WALL], [0, 60, 64, 4, PALE], ...things]);
  const books = row(32, (i) => [18 + 4 * (i % 8), 19 + 11 * (i >> 3) + (i % 3), 3, 9 - (i % 3), SPINES[(i * i + (i >> 2)) % 5]]);
  const shelves = wall([16, 16, 35, 48, WOOD], ...books);
  const door = wall([10, 16, 20, 48, PALE], [12, 18, 16, 46, WOOD], [40, 20, 14, 16, WOOD], [42, 22, 10, 12, GREEN]);
  const picture = wall([16, 14, 32, 22, WOOD], [18, 16, 28, 18, TEAL], [18, 27, 28, 7, GOLD], [37, 19, 4, 4, PALE], [12, 44, 40, 18, RED]);
  const cabinet = wall([8, 42, 34, 22, WOOD], [14, 26, 22, 14, 0x202830], [52, 30, 1, 34, WOOD], [48, 22, 9, 9, PALE, 120]);
  const ceiling = paint([[0, 0, 64, 64, PALE], [26, 26, 12, 12, 0xffffff, 0]]);
  const floor = paint([...row(16, (i) => [4 * i, 0, 4, 64, i % 2 ? 0xa87848 : 0x94663a]), [16, 18, 32, 28, TEAL]]);
  return finished(new CubeTexture([shelves, door, ceiling, floor, picture, cabinet]));
}

/** Two layers, one above the other: a sofa with a plant, and a table with a lamp. */
const paintFurniture = () =>
  paint([
    [0, 0, 64, 128, WOOD, 0],
    [10, 46, 28, 16, TEAL], [7, 52, 34, 10, 0x245a62], [9, 62, 30, 2, WOOD],
    [50, 56, 7, 8, RED], [48, 42, 11, 12, GREEN], [51, 36, 5, 20, GREEN],
    [18, 110, 30, 3, WOOD], [20, 113, 2, 15, WOOD], [44, 113, 2, 15, WOOD], [38, 102, 1, 8, WOOD], [34, 96, 9, 7, GOLD],
    [9, 104, 2, 24, RED], [9, 116, 9, 2, RED], [16, 116, 2, 12, RED],
  ], 2 * SIZE);

/** Bricks, with an alpha of 0 where the library's default `window` is. */
function paintFacade() {
  const shades = [0x9a5a44, 0x8e5140, 0xa5654c, 0x86493a, 0x985c48];
  const bricks = row(128, (i) => [8 * (i % 8) + 4 * ((i >> 3) % 2), 4 * (i >> 3), 7, 3, shades[(i * i + (i >> 3)) % 5]]);
  const facade = paint([
    [0, 0, 64, 64, 0x7d6558], ...bricks,
    [8, 7, 48, 45, 0xcfc6b4], [6, 51, 52, 3, PALE], [10, 10, 44, 41, 0x3a3632, 0],
    [31, 10, 2, 41, 0x3a3632], [10, 21, 44, 1, 0x3a3632],
  ]);
  facade.wrapS = facade.wrapT = RepeatWrapping;
  return facade;
}

const paintAll = () => ({ room: paintRoom(), furniture: paintFurniture(), facade: paintFacade() });

/** @type {ReturnType<typeof paintAll> | undefined} */
let maps;

/** All materials share one set. */
export const stockMaps = () => (maps ??= paintAll());

/** Frees them on the GPU. A material that still uses them sends them again. */
export const disposeStockMaps = () => Object.values(maps ?? {}).forEach((map) => map.dispose());
