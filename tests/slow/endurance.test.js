/* global spy */
import assert from "node:assert/strict";
import { test } from "node:test";
import { SCENES } from "#gen/params.js";
import { manyViews, mountAndRemove, randomCalls } from "../browser/endurance.js";
import { openPage } from "../browser/harness.js";
import { withSpy } from "../browser/spy.js";

test("30 views work with a limit of 8 contexts", () => manyViews(30));
test("100 mounts and removals leave nothing behind", () => mountAndRemove(100));

test("random calls and bad input do no harm, in any scene", () => {
  const seeds = Array.from({ length: 20 }, (_, index) => 100 + index);
  return randomCalls(seeds, Object.keys(SCENES));
});

test("of seven views in sight, the sleeper wakes on hover, tap, focus or a call", async () => {
  const html = '<tusi-view paused style="width: 96px"></tusi-view>'.repeat(7);
  const { page, close } = await openPage({ html, before: withSpy, context: { hasTouch: true } });
  const views = page.locator("tusi-view");
  await views.evaluateAll((all) => Promise.all(all.map(({ ready }) => ready)));
  for (const wake of [
    (view) => view.tap(),
    (view) => view.locator("canvas").focus(),
    (view) => view.evaluate((element) => element.step(0)),
    (view) => view.hover(),
  ]) {
    const sleeper = views.nth(await views.evaluateAll((all) => all.findIndex((view) => !spy.isAwake(view))));
    await wake(sleeper);
    await sleeper.evaluate((view) => spy.until(() => spy.isAwake(view)));
  }
  assert.equal(await page.evaluate(() => spy.mostContexts), 6);
  await close();
});
