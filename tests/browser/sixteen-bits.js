// SwiftShader computes mediump in 32 bits, and phones in 16. So does Mesa's llvmpipe, which draws here.
import assert from "node:assert/strict";
import { diff, openPage, openView } from "./harness.js";

// Chromium reads these when it starts: Mesa's software rasterizer, with no display.
Object.assign(process.env, { EGL_PLATFORM: "surfaceless", LIBGL_ALWAYS_SOFTWARE: "1" });
const flags = ["--use-angle=gles-egl", "--enable-gpu", "--ignore-gpu-blocklist"];
export const skip = process.platform !== "linux" && "llvmpipe needs Linux";

/** The share of a picture's pixels that may differ visibly. */
export const MOST_STRAY = 0.005;

/** Runs in the page: rewrites each shader whose text matches `only`. */
function rewriteShaders([only, from, to]) {
  const { shaderSource } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.shaderSource = function (shader, text) {
    shaderSource.call(this, shader, new RegExp(only).test(text) ? text.replace(new RegExp(from, "g"), to) : text);
  };
}
export const rewriting = (...rule) => (page) => page.addInitScript(rewriteShaders, rule);

async function picturesOf(scene, before) {
  const view = await openView({ scene, width: 320, height: 180, flags, before });
  const start = await view.capture();
  // Time in 16 bits would by now move in steps of several frames.
  await view.seek(100.03);
  const pictures = [start, await view.capture()];
  await view.close();
  return pictures;
}

const atHighp = {};

/** The share of pixels that differ visibly from those at highp, at the worse of two moments. */
export async function strayShare(scene, before) {
  const exact = (atHighp[scene] ??= await picturesOf(scene, rewriting("", "\\bmediump\\b", "highp")));
  const shares = (await picturesOf(scene, before)).map((image, i) => diff(exact[i], image, { tolerance: 8 }).count / (image.width * image.height));
  return Math.max(...shares);
}

/** @param {string} scene */
export async function assertLooksAsAtHighp(scene) {
  const share = await strayShare(scene);
  assert.ok(share <= MOST_STRAY, `${(100 * share).toFixed(2)}% of the pixels differ`);
}

/** The effects that the Benchmark page's self-check calls broken, its summary, and what it copies. */
export async function selfCheck(before) {
  const { page, close } = await openPage({ path: "bench.html", flags, before });
  await page.locator(".check li").first().waitFor();
  for (const item of await page.locator(".check li").all()) await item.getByText(/[✓✗]/).waitFor();
  const summary = await page.locator(".check [role=status]").textContent();
  const broken = await page.locator(".check .broken").evaluateAll((items) => items.map(({ dataset }) => dataset.effect));
  await page.getByRole("button", { name: "Copy the result" }).click();
  const copied = await page.locator("textarea").inputValue();
  await close();
  return { broken, summary, copied };
}
