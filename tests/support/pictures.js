// The docs' picture of each effect, without it on the left and with it on the right. `make pictures`
// draws them, and tests/browser/pictures.test.js holds today's renderer to them.
import { join } from "node:path";
import { openView } from "./pages.js";
import { ROOT } from "./paths.js";

const [WIDTH, HEIGHT] = [880, 330];
/** The white line between the halves, in pixels. */
const DIVIDER = 4;

/** The attributes of each scene's picture. @type {Record<string, Record<string, unknown>>} */
export const PICTURES = {
  occluder: { time: 0, radius: 0.3 },
  cloak: { time: 1, strength: 1.2 },
  interior: { time: 0, camera: "40 -4 19", "rooms-lit": 0.8 },
  queues: { time: 4, camera: "-8 10 8.5" },
  outline: { time: 0, select: "all", "own-colors": true, "outline-width": 2 },
};

/** @param {string} scene */
export const pathOf = (scene) => join(ROOT, "docs/pictures", `${scene}.webp`);

/** The picture, and its page, which the caller closes. @param {string} scene */
export async function drawPicture(scene) {
  const attrs = { split: true, ...PICTURES[scene] };
  const { page, capture, close } = await openView({ scene, width: WIDTH, height: HEIGHT, attrs });
  const image = await capture();
  for (let y = 0; y < HEIGHT; y++) {
    const start = y * WIDTH + (WIDTH - DIVIDER) / 2;
    image.data.fill(255, 4 * start, 4 * (start + DIVIDER));
  }
  return { image, page, close };
}
