// Pictures where mediump really has 16 bits. The game has every effect; tests/slow has the other scenes.
import assert from "node:assert/strict";
import { test } from "node:test";
import { MOST_STRAY, assertLooksAsAtHighp, rewriting, selfCheck, skip, strayShare } from "./sixteen-bits.js";

test("the game looks at 16 bits as it does at highp", { skip }, () => assertLooksAsAtHighp("game"));

test("mediump really has fewer bits here: used throughout the stone's shaders, it spoils the picture", { skip }, async (t) => {
  const share = await strayShare("game", rewriting("#define MATTE", "highp float", "mediump float"));
  t.diagnostic(`${(100 * share).toFixed(1)}% of the pixels differ`);
  assert.ok(share > 4 * MOST_STRAY);
});

test("the self-check passes on another rasterizer than the one that drew its known values", { skip }, async () => {
  const { broken, summary, copied } = await selfCheck();
  assert.deepEqual(broken, [], `${copied}\nIf a scene was meant to change, run: make known-values`);
  assert.match(summary, /every effect correctly/);
});
