// What a frame moves through a phone's memory. These are counts, by the rules of docs/performance.md.
import assert from "node:assert/strict";
import { test } from "node:test";
import { medianOf, trafficOf } from "../bench/phone/bytes.js";
import { SCENE_NAMES } from "../support/scenes.js";
import "./harness.js";

/** Bytes a drawn pixel at the median moment, and passes at any. */
const BUDGETS = {
  occluder: { bytes: 12, passes: 2 },
  interior: { bytes: 12, passes: 2 },
  queues: { bytes: 20, passes: 3 },
  outline: { bytes: 24, passes: 6 },
  cloak: { bytes: 32, passes: 3 },
  game: { bytes: 48, passes: 9 },
};
/** For a scene that has no budget of its own. */
const LARGEST = BUDGETS.game;

for (const scene of SCENE_NAMES) {
  const { bytes, passes } = BUDGETS[scene] ?? LARGEST;
  test(`${scene} moves at most ${bytes} bytes a pixel, in at most ${passes} passes`, async () => {
    const frames = await trafficOf(scene);
    const { perPixel } = medianOf(frames);
    const advice = `SCENES=${scene} DETAIL=1 make bench B=traffic lists them`;
    assert.ok(perPixel >= 4, "the canvas itself was not counted");
    assert.ok(perPixel <= bytes, `${perPixel.toFixed(1)} bytes: ${advice}`);
    for (const frame of frames) assert.ok(frame.passes <= passes, `${frame.passes} passes at ${frame.moment} s: ${advice}`);
  });
}
