/* global spy */
// A view in whatever a document does with it: transforms, other windows, printing, screen readers.
import assert from "node:assert/strict";
import { before, describe, test } from "node:test";
import { colorCount, diff, driveView, openPage, openView } from "./harness.js";
import { middle } from "./shots.js";
import { withSpy } from "./spy.js";

describe("under CSS transforms", () => {
  const PLACE = "position: absolute; left: 100px; top: 150px; width: 192px; height: 108px;";
  let view, knight;
  before(async () => {
    const attrs = { style: PLACE, select: "none", time: 0 };
    view = await openView({ scene: "outline", width: 600, height: 600, attrs, before: withSpy, context: { hasTouch: true } });
    knight = middle((await view.state()).subject);
  });
  const restyle = (css) => view.call("setAttribute", "style", PLACE + css);

  test("zoom and scale() change its resolution, with no call to prompt it", async () => {
    for (const [css, width] of [["zoom: 1.5", 288], ["transform: scale(0.5)", 96], ["rotate: 33deg; scale: 2", 384], ["", 192]]) {
      await restyle(css);
      await view.page.waitForFunction((width) => spy.canvasOf(document.querySelector("tusi-view")).width === width, width);
    }
  });

  test("a click and a tap pick what is under them", async () => {
    for (const [css, [a, b, c, d, x, y], press] of [
      ["transform-origin: 0 0; translate: 200px 0; rotate: 90deg", [0, 1, -1, 0, 300, 150], "mouse"],
      ["transform-origin: 0 0; transform: matrix(0.8, 0.6, -0.6, 0.8, 50, 0)", [0.8, 0.6, -0.6, 0.8, 150, 150], "touch"],
      ["zoom: 1.5", [1.5, 0, 0, 1.5, 150, 225], "mouse"],
    ]) {
      await restyle(css);
      await view.set({ select: "none" });
      await view.seek(0);
      assert.deepEqual((await view.state()).selected, []);
      const point = [x + a * knight[0] + c * knight[1], y + b * knight[0] + d * knight[1]];
      if (press === "touch") await view.page.touchscreen.tap(x + 5 * (a + c), y + 5 * (b + d)); // Takes hold.
      await (press === "touch" ? view.page.touchscreen.tap(...point) : view.page.mouse.click(...point));
      await view.page.waitForFunction(() => document.querySelector("tusi-view").state.selected.includes("knight"));
    }
  });

  test("a screen reader hands it the keys, and is told which", async () => {
    const session = await view.page.context().newCDPSession(view.page);
    const { nodes } = await session.send("Accessibility.getFullAXTree");
    const canvas = nodes.find(({ role }) => role?.value === "application");
    assert.ok(canvas.name.value.length > 40);
    assert.match(canvas.description.value, /arrow keys.*Enter.*Shift/);
  });
});

test("moved into another document, it keeps its styles and its state, and takes that page's language and mouse", async () => {
  const html = `<iframe srcdoc="<!doctype html><html lang=ko><body style='margin: 0'>" width="160" height="200"
    style="display: block; border: 0"></iframe><tusi-view paused scale="1" time="1" controls="radius" style="width: 160px"></tusi-view>`;
  const { page, close } = await openPage({ html, width: 200, height: 400 });
  const [picture, size] = [await driveView(page).capture(), await driveView(page).element.boundingBox()];
  await page.evaluate(() => frames[0].document.body.append((window.view = document.querySelector("tusi-view"))));
  const frame = page.frames()[1];
  await frame.getByRole("slider", { name: "구멍 반지름" }).waitFor();
  assert.deepEqual(await frame.locator("tusi-view").boundingBox(), { ...size, y: 0 });
  const moved = await page.evaluate(async () => [...(await window.view.capture()).data]);
  assert.equal(diff(picture, { ...picture, data: Buffer.from(moved) }).count, 0);

  const azimuth = () => page.evaluate(() => window.view.state.camera.azimuth);
  await page.mouse.move(40, 40);
  await page.mouse.down();
  await page.mouse.move(80, 40);
  await page.mouse.up();
  const dragged = await azimuth();
  await page.mouse.move(120, 40);
  assert.ok(await page.evaluate(() => window.view.state.camera.pinned));
  assert.equal(await azimuth(), dragged, "the release was heard");
  await close();
});

test("views that were never scrolled to get their pictures as printing begins", async () => {
  const figure = (more) => `<tusi-view paused scale="1" time="1" style="width: 128px" ${more}></tusi-view>`;
  const html = `<div style="height: 3000px"></div>${figure('mode="0"')}${figure("")}${figure('wall-src="/never.png" alt="My wall"')}`;
  const { page, requests, close } = await openPage({ html, width: 200, height: 100, before: withSpy });
  await page.waitForFunction(() => spy.instances() === 1);
  const printed = await page.evaluate(async () => {
    await spy.frames(3);
    const idle = [spy.draws, spy.mostContexts];
    // As for a page's own call of print(), nothing else runs between the event and the layout.
    dispatchEvent(new Event("beforeprint"));
    const canvases = [...document.querySelectorAll("tusi-view")].map(spy.canvasOf);
    const pixels = canvases.map((canvas) => canvas.width && [...canvas.getContext("2d").getImageData(0, 0, 128, 72).data]);
    return { idle, pixels, contexts: spy.contexts().length };
  });
  assert.deepEqual([printed.idle, printed.contexts], [[0, 0], 0]);
  const [solid, open] = printed.pixels.slice(0, 2).map((data) => ({ width: 128, height: 72, data: Buffer.from(data) }));
  assert.ok(colorCount(open) > 300 && diff(solid, open, { tolerance: 8 }).count > 20);
  assert.equal(diff(solid, await driveView(page).capture()).count, 0);

  await page.emulateMedia({ media: "print" });
  const description = await page.locator("[wall-src] .surface").evaluate((surface) => getComputedStyle(surface, "::before").content);
  assert.equal(description, '"My wall"');
  assert.ok(!requests.some(({ path }) => path === "/never.png"));
  await close();
});

test("with no constructed style sheets, as in Safari before 16.4, it is laid out and draws", async () => {
  const before = (page) =>
    page.addInitScript(() => {
      for (const { prototype } of [Document, ShadowRoot]) delete prototype.adoptedStyleSheets;
      window.CSSStyleSheet = function () {
        throw new TypeError("Illegal constructor");
      };
    });
  const view = await openView({ width: 200, height: 200, attrs: { style: "width: 128px" }, before });
  const picture = await view.capture();
  assert.deepEqual([picture.width, picture.height], [128, 72]);
  assert.ok(colorCount(picture) > 300);
  await view.close();
});

test("in a page with no doctype, it keeps its proportions", async () => {
  const styles = ["display: inline-block", "display: block", "float: left", "display: inline-block; height: 50px"];
  const views = styles.map((style) => `<tusi-view style="width: 160px; ${style}"></tusi-view>`);
  const files = { "/quirks.html": `<script type="module" src="/tusi.js"></script><p style="margin-top: 2000px">${views.join("")}` };
  const { page, close } = await openPage({ path: "/quirks.html", files });
  assert.equal(await page.evaluate(() => document.compatMode), "BackCompat");
  const heights = await page.locator("[part=picture]").evaluateAll((all) => all.map(({ offsetHeight }) => offsetHeight));
  assert.deepEqual(heights, [90, 90, 90, 50]);
  await close();
});
