// Copies what has been loaded into a new instance, through src/platform/web/stand_ins_all.c.
import { SLOTS } from "../element/slot-names.js";
/** @import { Instance } from "../element/instance.js" */
/** @import { Slot } from "../element/slot-names.js" */

/**
 * @typedef {object} Hero
 * @property {Uint8Array} block as src/model/packed.h lays it out
 * @property {ImageBitmap[]} bitmaps
 * @property {string[]} clips
 * @property {number} walk an index into `clips`, or -1
 * @property {number} idle
 * @property {{walk: number, idle: number}} guessed the clips that were found by name
 */
/** @typedef {{name: string, bitmaps: ImageBitmap[], hero?: Hero}} Asset */
/** @typedef {Partial<Record<Slot, Asset>>} Assets */

/** @param {TusiModule} module @param {number} size */
function allocate(module, size) {
  const start = module._malloc(size || 1);
  if (!start) throw new RangeError("Out of memory.");
  return start;
}

/**
 * Reads the pixels back through the view's own context, since a 2D canvas would premultiply them.
 * @param {Instance} instance @param {ImageBitmap} bitmap
 */
function copyImage({ module, gl }, bitmap) {
  const { width, height } = bitmap;
  const pixels = allocate(module, width * height * 4);
  const texture = gl.createTexture();
  const framebuffer = gl.createFramebuffer();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, gl.RGBA, gl.UNSIGNED_BYTE, bitmap);
  gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, module.HEAPU8, pixels);
  gl.deleteFramebuffer(framebuffer);
  gl.deleteTexture(texture);
  return module._stand_in_image(width, height, pixels);
}

/** @param {Instance} instance @param {Assets} assets */
export function applyAssets(instance, assets) {
  const { module } = instance;
  for (const [index, slot] of SLOTS.entries()) {
    const images = assets[slot]?.bitmaps.map((bitmap) => copyImage(instance, bitmap)) ?? [];
    const hero = assets[slot]?.hero;
    if (!hero) {
      images.forEach((image, face) => module._stand_in_place(index - 1 + face, image));
      continue;
    }
    const block = allocate(module, hero.block.length);
    const list = allocate(module, 4 * images.length);
    module.HEAPU8.set(hero.block, block);
    module.HEAP32.set(images, list / 4);
    module._stand_in_hero(block, list);
    module._stand_in_clips(hero.walk, hero.idle);
  }
}
