// A view's picture as a file to save, or as a poster to embed.
import { h } from "../element/dom.js";
/** @import { TusiView as View } from "../element/view.js" */

/** CSS pixels, as wipe.css draws it. */
const DIVIDER_WIDTH = 2;
/** A poster shows only for a moment, and travels inside the page. Pixels along its longer side. */
const POSTER_SIZE = 640;
const POSTER_QUALITY = 0.7;
/** The browser has begun to save by then. */
const KEEP_FILE_MS = 60_000;

/** @param {HTMLCanvasElement} canvas */
const penOf = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/** What capture() gives, with the wipe's divider. @param {View} view */
async function pictureOf(view) {
  const image = await view.capture();
  const canvas = h("canvas", { width: image.width, height: image.height });
  const pen = penOf(canvas);
  pen.putImageData(image, 0, 0);
  const { wipe, "wipe-at": at } = view.get();
  if (wipe && at !== 0 && at !== 1) {
    const half = Math.ceil((DIVIDER_WIDTH * devicePixelRatio) / 2);
    pen.fillStyle = "#fff";
    pen.fillRect(Math.round(Number(at) * image.width) - half, 0, 2 * half, image.height);
  }
  return canvas;
}

/** Saves a PNG, such as tusi-cloak-2.5s.png. @param {View} view */
export async function savePicture(view) {
  const canvas = await pictureOf(view);
  const name = `tusi-${view.scene}-${Number(view.state.time.toFixed(1))}s.png`;
  /** @type {Blob | null} */
  const file = await new Promise((done) => canvas.toBlob(done));
  if (!file) throw new Error("The browser could not make a file of the picture.");
  const href = URL.createObjectURL(file);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
}

/** A small JPEG, as a data: address. @param {View} view */
export async function posterOf(view) {
  const picture = await pictureOf(view);
  const scale = Math.min(1, POSTER_SIZE / Math.max(picture.width, picture.height));
  const poster = h("canvas", { width: Math.ceil(picture.width * scale), height: Math.ceil(picture.height * scale) });
  const pen = penOf(poster);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(picture, 0, 0, poster.width, poster.height);
  return poster.toDataURL("image/jpeg", POSTER_QUALITY);
}
