// Drives the frame inspector.
import assert from "node:assert/strict";
import { colorCount, diff, find } from "./harness.js";
import { openScene } from "./shots.js";

export const isGrey = ([r, g, b]) => r === g && g === b;

export async function openInspector(scene) {
  const view = await openScene(scene, { width: 320, height: 600, attrs: { controls: "inspector", style: null } });
  const { page } = view;
  const closed = await view.picture();
  const fetched = view.requests.length;
  await page.locator("summary").click();
  await page.locator("dd:not(:empty)").first().waitFor();
  assert.ok(view.requests.length > fetched, "it loads only when opened");
  const slider = page.locator("[name=draw]");
  const after = async (action) => (await action, view.picture());
  return {
    ...view,
    closed,
    count: Number(await slider.getAttribute("max")),
    stepTo: (index) => after(slider.fill(String(index))),
    show: (buffer) => after(page.locator("[name=buffer]").selectOption(buffer)),
    facts: () => page.locator("dd").allTextContents(),
  };
}

/** What must hold in every scene. */
export async function inspectScene(scene) {
  const view = await openInspector(scene);
  assert.equal(diff(await view.picture(), view.closed).count, 0);
  assert.equal(view.count, (await view.stats()).drawCalls);
  assert.ok(diff(await view.stepTo(1), view.closed, { tolerance: 8 }).share > 0.3);
  assert.ok((await view.stats()).drawCalls <= 3);
  await view.stepTo(view.count);
  const depth = await view.show("depth");
  assert.ok(find(depth, isGrey).share === 1 && colorCount(depth) > 30);
  for (const buffer of ["custom-depth", "background", "sun", "lamp", "moving"]) await view.show(buffer);
  await view.page.locator("summary").click();
  await view.page.locator("dd").first().waitFor({ state: "detached" });
  assert.equal(diff(await view.picture(), view.closed).count, 0);
  await view.close();
}
