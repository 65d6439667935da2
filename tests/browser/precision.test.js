// SwiftShader computes mediump in 32 bits, and phones in 16. So does Mesa's llvmpipe, which draws here.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { SCENE_NAMES } from "../support/scenes.js";
import { diff, openPage, openView } from "./harness.js";

// Chromium reads these when it starts: Mesa's software rasterizer, with no display.
Object.assign(process.env, { EGL_PLATFORM: "surfaceless", LIBGL_ALWAYS_SOFTWARE: "1" });
const flags = ["--use-angle=gles-egl", "--enable-gpu", "--ignore-gpu-blocklist"];
const skip = process.platform !== "linux" && "llvmpipe needs Linux";

/** Runs in the page: rewrites each shader whose text matches `only`. */
function rewriteShaders([only, from, to]) {
  const { shaderSource } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.shaderSource = function (shader, text) {
    shaderSource.call(this, shader, new RegExp(only).test(text) ? text.replace(new RegExp(from, "g"), to) : text);
  };
}
const rewriting = (...rule) => (page) => page.addInitScript(rewriteShaders, rule);

/** The share of pixels that differ visibly, at the worse of a scene's start and a late moment. */
async function strayShare(scene, before) {
  const pictures = [];
  for (const change of [rewriting("", "\\bmediump\\b", "highp"), before]) {
    const view = await openView({ scene, width: 320, height: 180, flags, before: change });
    const start = await view.capture();
    // Time in 16 bits would by now move in steps of several frames.
    await view.seek(100.03);
    pictures.push([start, await view.capture()]);
    await view.close();
  }
  return Math.max(...pictures[0].map((exact, i) => diff(exact, pictures[1][i], { tolerance: 8 }).count / (exact.width * exact.height)));
}

const MOST_STRAY = 0.005;

describe("at 16 bits", { skip }, () => {
  test("mediump really has fewer bits here: used for everything, it spoils the picture", async () => {
    const share = await strayShare("occluder", rewriting("#define FRAGMENT", "highp float", "mediump float"));
    assert.ok(share > 4 * MOST_STRAY, `only ${share} of the pixels differ`);
  });

  for (const scene of SCENE_NAMES) {
    test(`${scene} looks as it does at highp`, async (t) => {
      const share = await strayShare(scene);
      t.diagnostic(`${(100 * share).toFixed(3)}% of the pixels differ`);
      assert.ok(share <= MOST_STRAY, `${(100 * share).toFixed(2)}% of the pixels differ`);
    });
  }

  /** The effects that the Benchmark page's self-check calls broken, its summary, and what it copies. */
  async function selfCheck(before) {
    const { page, close } = await openPage({ path: "bench.html", flags, before });
    const summary = await page.locator(".check [role=status]", { hasText: "correctly" }).textContent();
    const broken = await page.locator(".check .broken").evaluateAll((items) => items.map(({ dataset }) => dataset.effect));
    await page.getByRole("button", { name: "Copy the result" }).click();
    const copied = await page.locator("textarea").inputValue();
    await close();
    return { broken, summary, copied };
  }

  test("the self-check passes on another rasterizer than the one that drew its known values", async (t) => {
    const { broken, summary, copied } = await selfCheck();
    t.diagnostic(copied);
    assert.deepEqual(broken, [], `${copied}\nIf a scene was meant to change, run: make known-values`);
    assert.match(summary, /every effect correctly/);
  });

  test("the self-check names the effects whose shaders lose precision", async (t) => {
    const { broken, summary, copied } = await selfCheck(rewriting("#define TUSI_OUTLINE_(SEED|FLOOD|WIDE)\\b", "\\bhighp\\b", "mediump"));
    t.diagnostic(copied);
    assert.deepEqual(broken, ["outline"], copied);
    assert.match(summary, /Not drawn correctly on this device: Wide outline\./);
  });
});
