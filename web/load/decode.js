// Turns an image file into pixels with straight alpha. Opaque materials show the colour under alpha
// 0, and filtering spreads it. A 2D canvas loses that colour, and so does Safari's createImageBitmap.
// An <img> that goes through a WebGL texture keeps it everywhere.
import { h } from "../element/dom.js";
import { Failure } from "../element/failure.js";
import { Refusal } from "./refusal.js";
/** @import { Pixels } from "./resample.js" */

/** How long the context waits for another image before it is given up. */
const LINGER_MS = 1000;

/** One for the whole page, since browsers allow few. @type {WebGL2RenderingContext | null} */
let shared = null;
let linger = 0;

function context() {
  if (!shared || shared.isContextLost()) shared = h("canvas", { width: 1, height: 1 }).getContext("webgl2");
  if (!shared) throw new Failure("webgl", "The browser gave no WebGL2 context.");
  clearTimeout(linger);
  linger = window.setTimeout(() => shared?.getExtension("WEBGL_lose_context")?.loseContext(), LINGER_MS);
  return shared;
}

/** @param {Blob} blob @returns {Promise<HTMLImageElement>} */
function imageOf(blob) {
  const image = h("img", { src: URL.createObjectURL(blob) });
  return new Promise((resolve, reject) => {
    image.onload = () => resolve(image);
    image.onerror = reject;
  }).finally(() => URL.revokeObjectURL(image.src));
}

/**
 * Reads it back in tiles, since it may be larger than any texture. Undefined if WebGL refuses it.
 * @param {HTMLImageElement | ImageBitmap} image @param {boolean} useProfile
 */
function readPixels(image, useProfile) {
  const gl = context();
  const { width, height } = image;
  const data = new Uint8Array(width * height * 4);
  const side = gl.getParameter(gl.MAX_TEXTURE_SIZE);
  const [texture, framebuffer] = [gl.createTexture(), gl.createFramebuffer()];
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
  gl.pixelStorei(gl.UNPACK_COLORSPACE_CONVERSION_WEBGL, useProfile ? gl.BROWSER_DEFAULT_WEBGL : gl.NONE);
  gl.pixelStorei(gl.PACK_ROW_LENGTH, width);
  for (let y = 0; y < height; y += side) {
    for (let x = 0; x < width; x += side) {
      const [across, down] = [Math.min(side, width - x), Math.min(side, height - y)];
      gl.pixelStorei(gl.UNPACK_SKIP_PIXELS, x);
      gl.pixelStorei(gl.UNPACK_SKIP_ROWS, y);
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, across, down, 0, gl.RGBA, gl.UNSIGNED_BYTE, image);
      gl.readPixels(0, 0, across, down, gl.RGBA, gl.UNSIGNED_BYTE, data, (y * width + x) * 4);
    }
  }
  gl.deleteFramebuffer(framebuffer);
  gl.deleteTexture(texture);
  const errors = [];
  for (let error; (error = gl.getError()); ) errors.push(error);
  if (errors.includes(gl.OUT_OF_MEMORY) || gl.isContextLost()) throw new RangeError("Out of memory.");
  return data.length && !errors.length ? { width, height, data } : undefined;
}

/**
 * @param {Blob} blob @param {string} name
 * @param {boolean} useProfile glTF has its images' colour profiles ignored
 * @returns {Promise<Pixels>}
 */
export async function decode(blob, name, useProfile) {
  const colorSpaceConversion = useProfile ? "default" : "none";
  // Without its type, a file cannot pass for an SVG document, whose pixels may not be read.
  const image = await imageOf(blob.slice())
    // eslint-disable-next-line no-restricted-syntax -- the only way left under a CSP without `img-src blob:`
    .catch(() => createImageBitmap(blob, { premultiplyAlpha: "none", colorSpaceConversion }))
    .catch(() => undefined);
  const pixels = image && readPixels(image, useProfile);
  if (!pixels) throw new Refusal("image", name);
  return pixels;
}
