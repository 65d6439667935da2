// The occluder fade, built from its own files alone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { checkOccluder, isWall } from "./occluder-checks.js";
import { buildHost, find, pixel } from "./runner.js";

const run = buildHost("occluder");
const shoot = async ({ mode = 2, silhouette = 0.75, dither = 0, seconds = 1, x = 0 }) =>
  run(mode, silhouette, dither, seconds, x);

checkOccluder(shoot);

test("each dither removes its share, and repeats at its own size", async () => {
  const core = { x: 134, y: 84, width: 32, height: 32 };
  for (const [dither, period] of [4, 8, 32].entries()) {
    const picture = await shoot({ mode: 1, silhouette: 0, dither });
    assert.ok(Math.abs(find(picture, isWall, core).share - 0.35) < 0.03);
    const repeats = (step) => {
      const differs = (color, x, y) => isWall(color) !== isWall(pixel(picture, x + step, y));
      return find(picture, differs, { x: 128, y: 88, width: 12, height: 24 }).count === 0;
    };
    assert.deepEqual([repeats(period / 2), repeats(period)], [false, true], `dither ${dither}`);
  }
});
