// The rest of tests/browser/precision.test.js.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertLooksAsAtHighp, rewriting, selfCheck, skip } from "../browser/sixteen-bits.js";
import { SCENE_NAMES } from "../support/scenes.js";

for (const scene of SCENE_NAMES.filter((name) => name !== "game")) {
  test(`${scene} looks at 16 bits as it does at highp`, { skip }, () => assertLooksAsAtHighp(scene));
}

test("the self-check names the effect whose shaders lose precision", { skip }, async (t) => {
  const { broken, summary, copied } = await selfCheck(rewriting("#define TUSI_OUTLINE_(SEED|FLOOD|WIDE)\\b", "\\bhighp\\b", "mediump"));
  t.diagnostic(copied);
  assert.deepEqual(broken, ["outline"], copied);
  assert.match(summary, /Not drawn correctly on this device: Wide outline\./);
});
