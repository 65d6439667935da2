// Lighting in the browser, against the native program on another driver.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../support/paths.js";
import { each, luma, pixel, readPpm } from "./harness.js";
import { openScene } from "./shots.js";

test("no dark seam runs where neighbouring pixels have different numbers of lamps", async () => {
  const [width, height] = [640, 432];
  const file = join(ROOT, "build/light.ppm");
  execFileSync(join(ROOT, "build/sanitize/tusi"), ["--scene", "game", "--size", `${width}x${height}`, "--shot", file]);
  const [native, browser] = [readPpm(file), await (await openScene("game", { width, height })).shot(0)];
  // The floor and the tower right of the gate, where one lamp's reach ends inside another's.
  const box = { x: 0.75 * width, y: 60, width: 0.25 * width - 1, height: 280 };
  let dark = 0;
  each(browser, (color, x, y) => {
    const around = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => luma(pixel(native, x + dx, y + dy))));
    if (luma(color) < Math.min(...around) - 15) dark++;
  }, box);
  assert.ok(dark < 60, `${dark} pixels are darker than all around them in the native picture`);
});
