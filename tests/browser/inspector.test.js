// The frame inspector, in every scene.
import assert from "node:assert/strict";
import { test } from "node:test";
import { SCENE_NAMES } from "../support/scenes.js";
import { band, openScene } from "./shots.js";
import { colorCount, diff, find, grow } from "./harness.js";

const isGrey = ([r, g, b]) => r === g && g === b;

async function openInspector(scene) {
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

for (const scene of SCENE_NAMES) {
  test(`${scene}: it lists the real draws, shows depth, and leaves nothing behind`, async () => {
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
  });
}

test("it names each draw's camera, queue and depth state, in the order of the queue", async () => {
  const view = await openInspector("queues");
  const rows = [];
  for (let index = 1; index <= view.count; index++) {
    await view.stepTo(index);
    const [what, camera, queue, depth] = await view.facts();
    const row = `${camera}, ${queue.split(" ")[0]}, ${depth}`;
    if (what.startsWith("Colour") && row !== rows.at(-1)) rows.push(row);
  }
  assert.deepEqual(rows, ["Main, Opaque, Less", "Main, Mask, Less", "Main, Transparent, Less, no write", "UI, Opaque, Less"]);
  await view.close();
});

test("custom depth holds only the selection, and the background only what is behind the cloak", async () => {
  const outline = await openInspector("outline");
  const custom = await outline.show("custom-depth");
  const drawn = (color) => isGrey(color) && color[0] > 20;
  assert.ok(find(custom, drawn).count > 200);
  assert.equal(find(custom, drawn, grow(custom.state.subject, 14)).count, find(custom, drawn).count);
  await outline.show("background");
  assert.match(await outline.page.locator(".inspector p").textContent(), /does not use/);
  for (const shadows of ["sun", "lamp", "moving"]) assert.ok(colorCount(await outline.show(shadows)) > 30, shadows);
  await outline.close();

  const cloak = await openInspector("cloak");
  const behind = await cloak.show("background");
  const copied = diff(behind, await cloak.show("custom-depth"));
  assert.ok(copied.share > 0.05 && copied.share < 0.7, `${copied.share}`);
  const { subject } = behind.state;
  const beside = { ...subject, x: subject.x - 6, width: 4 };
  assert.ok(diff(behind, cloak.closed, { box: band(subject, 0.15, 0.4), tolerance: 30 }).share > 0.2, "it lacks the body");
  assert.ok(diff(behind, cloak.closed, { box: beside, tolerance: 30 }).share < 0.05);
  await cloak.close();
});
