// What tests of every scene share.
import assert from "node:assert/strict";
import { SCENES } from "#gen/params.js";
import { driveView } from "./pages.js";
import { colorCount, diff } from "./pixels.js";

export const SCENE_NAMES = Object.keys(SCENES);

/** A small, still figure. @param {string} [scene] */
export const figure = (scene = "occluder") =>
  `<tusi-view scene="${scene}" paused scale="1" time="1" style="width: 320px; height: 180px">` +
  "</tusi-view>";

/**
 * Fails unless the page's view draws a detailed picture, which its effect changes.
 * @param {Parameters<typeof driveView>[0]} page
 */
export async function assertWorks(page) {
  const view = driveView(page);
  await view.ready();
  const picture = await view.capture();
  assert.ok(colorCount(picture) > 500, `only ${colorCount(picture)} colours`);
  await view.set({ effect: false });
  const { count } = diff(picture, await view.capture(), { tolerance: 8 });
  assert.ok(count > 50, `the effect changes only ${count} pixels`);
  await view.reset();
  return picture;
}
