// The public surface of <tusi-view>, as docs/element.md gives it.
import assert from "node:assert/strict";
import { before, beforeEach, test } from "node:test";
import { SCENES } from "#gen/params.js";
import { colorCount, diff, openView } from "./harness.js";

let view;
let page;
const inPage = (run, argument) => view.element.evaluate(run, argument);
const setAttributes = (attributes) =>
  inPage((element, pairs) => {
    for (const [name, text] of Object.entries(pairs)) {
      if (text === null) element.removeAttribute(name);
      else element.setAttribute(name, text);
    }
  }, attributes);
const takeEvents = () => page.evaluate(() => window.events.splice(0));
const controlNames = () =>
  page.locator("input:visible, select:visible").evaluateAll((all) => all.map(({ name }) => name));

before(async () => {
  const attrs = { style: "width: 256px", radius: " 0,3 " };
  view = await openView({ width: 400, height: 700, attrs, allow: [/tusi-view: ignored/] });
  ({ page } = view);
  await page.evaluate(() => {
    window.events = [];
    addEventListener("tusi-change", ({ detail }) => window.events.push(detail));
  });
});

beforeEach(async () => {
  await setAttributes({ controls: null, lang: null, time: null, camera: null, captions: null });
  await view.reset();
});

test("it is a 16:9 block whose controls add height, and CSS can size it", async () => {
  const size = async () => {
    const { width, height } = await view.capture();
    return [width, height, (await view.element.boundingBox()).height];
  };
  assert.deepEqual(await size(), [256, 144, 144]);
  await setAttributes({ controls: "radius" });
  const [, picture, whole] = await size();
  assert.ok(picture === 144 && whole > 144 + 44);
  await setAttributes({ controls: null, style: "width: 101px; height: 203px" });
  assert.deepEqual(await size(), [101, 203, 203]);
  await setAttributes({ style: "width: 256px" });
});

test("params, get, set and reset", async () => {
  const params = await view.call("params");
  assert.deepEqual(params[2], { ...SCENES.occluder[2], label: "Hole radius" });
  const first = await view.get();
  assert.equal(first.radius, 0.3);
  await assert.rejects(view.set({ mode: 0, radius: "wide" }), /radius takes a number from 0.1/);
  assert.deepEqual(await view.get(), first);
  await view.set({ mode: 0, radius: 9 });
  assert.deepEqual(await view.get(), { ...first, mode: 0, radius: 0.42 });
  await view.reset();
  assert.deepEqual(await view.get(), first);
  assert.deepEqual(await takeEvents(), []);
});

test("seek always gives the same picture, and steps add up to it", async () => {
  await view.seek(1);
  const sought = await view.capture();
  assert.ok(colorCount(sought) > 500);
  await view.seek(0);
  assert.ok(diff(sought, await view.capture()).count > 0);
  for (const seconds of [0.25, 0.004, 0.746]) await view.step(seconds);
  assert.equal(diff(sought, await view.capture()).count, 0);
  await assert.rejects(view.seek(1e9), /from 0 to 3600/);
  const { time, subject } = await view.state();
  assert.equal(time, 1);
  assert.ok(subject.width > 0 && subject.x > 0 && subject.x + subject.width < sought.width);
  const stats = await view.stats();
  assert.deepEqual(Object.keys(stats), ["drawCalls", "triangles", "cpuMs", "fps", "scale"]);
  assert.ok(stats.drawCalls > 0 && stats.triangles > 0 && stats.scale === 1);
});

test("time, camera, captions and alt pin a figure", async () => {
  const caption = page.locator("[part=caption]");
  assert.ok(await caption.isVisible());
  await setAttributes({ time: "2,5", camera: "30 40 12", captions: "off", alt: "<b>A knight</b>" });
  await view.step(0);
  const { time, camera } = await view.state();
  assert.deepEqual([time, camera.azimuth, camera.elevation, camera.distance], [2.5, 30, 40, 12]);
  assert.ok(await caption.isHidden());
  assert.equal(await page.locator("canvas").getAttribute("aria-label"), "<b>A knight</b>");
  assert.equal(await page.locator("b").count(), 0);
});

test("a bad attribute keeps the default and warns once", async () => {
  const count = view.messages.length;
  for (let i = 0; i < 2; i++) await setAttributes({ silhouette: "<img src=x>" });
  await view.reset();
  assert.equal((await view.get()).silhouette, 0.75);
  assert.deepEqual(view.messages.slice(count), [
    'tusi-view: ignored silhouette="<img src=x>". It takes a number from 0 to 1.',
  ]);
});

test("controls picks which controls show, in its order", async () => {
  assert.deepEqual(await controlNames(), []);
  await setAttributes({ controls: "Radius, mode" });
  assert.deepEqual(await controlNames(), ["radius", "mode"]);
  await setAttributes({ controls: "" });
  assert.deepEqual(await controlNames(), ["time", "mode", "silhouette", "radius", "split", "wipe", "walk"]);
});

test("the controls work by keyboard, change the picture and fire tusi-change", async () => {
  await setAttributes({ controls: "" });
  await view.seek(0);
  const open = await view.capture();
  await page.getByRole("slider", { name: "Wall" }).press("Home");
  assert.ok(diff(open, await view.capture(), { tolerance: 8 }).count > 100);
  assert.match(await page.locator("[part=caption]").textContent(), /^Off/);
  await page.getByRole("switch", { name: "Side by side" }).press("Space");
  await page.getByRole("slider", { name: "Time" }).press("PageUp");
  await page.waitForFunction(() => window.events.length === 3);
  assert.equal(await page.locator("[part=label]:visible").count(), 2);
  await page.getByRole("button", { name: "Reset" }).press("Enter");
  await page.waitForFunction(() => window.events.length === 4);
  assert.equal(diff(open, await view.capture()).count, 0);
  await page.getByRole("button", { name: "Play" }).press("Enter");
  await page.getByRole("button", { name: "Pause" }).press("Enter");
  const events = await takeEvents();
  assert.deepEqual(events[0], { id: "mode", value: 0 });
  assert.deepEqual(events.map(({ id }) => id), ["mode", "split", "time", "reset", "paused", "paused"]);
});

test("full screen fills the screen and comes back", async () => {
  await setAttributes({ controls: "time" });
  const width = async () => (await page.locator("[part=picture]").boundingBox()).width;
  await page.getByRole("button", { name: "Full screen" }).click();
  await page.waitForFunction(() => document.fullscreenElement);
  assert.equal(await width(), await page.evaluate(() => innerWidth));
  await page.getByRole("button", { name: "Leave full screen" }).click();
  await page.waitForFunction(() => !document.fullscreenElement);
  assert.equal(await width(), 256);
});

test("it speaks its own language, else the page's", async () => {
  await setAttributes({ controls: "radius", lang: "ko-KR" });
  await page.getByRole("slider", { name: "구멍 반지름" }).waitFor();
  await setAttributes({ lang: null });
  await page.getByRole("slider", { name: "Hole radius" }).waitFor();
});

test("parts and CSS properties theme it", async () => {
  await setAttributes({ controls: "" });
  await page.addStyleTag({
    content: `tusi-view { --tusi-accent: rgb(1, 2, 3); --tusi-radius: 7px }
              tusi-view::part(caption) { color: rgb(4, 5, 6) }`,
  });
  const style = (selector, name) =>
    page.locator(selector).evaluate((element, name) => getComputedStyle(element)[name], name);
  assert.match(await style("[name=radius]", "backgroundImage"), /rgb\(1, 2, 3\)/);
  assert.equal(await style("[part=picture]", "borderRadius"), "7px");
  assert.equal(await style("[part=caption]", "color"), "rgb(4, 5, 6)");
});

test("changing the scene renews ready, and a set() before it is kept", async () => {
  const result = await inPage(async (element) => {
    const old = element.ready;
    element.scene = "cloak";
    element.set({ strength: 2 });
    const renewed = element.ready !== old;
    await element.ready;
    return { renewed, strength: element.get().strength, drawn: element.stats.drawCalls > 0 };
  });
  assert.deepEqual(result, { renewed: true, strength: 2, drawn: true });
  await view.seek(4);
  const queued = await view.capture();
  await view.set({ strength: 0 });
  assert.ok(diff(queued, await view.capture()).count > 0);
});
