/* global spy */
// A view leaves its page alone: title, typing, Tab, shortcuts, scrolling, and the GPU when idle.
import assert from "node:assert/strict";
import { before, beforeEach, test } from "node:test";
import { diff, driveView, openPage } from "./harness.js";
import { withSpy } from "./spy.js";

const FIGURE = 'paused scale="1" walk="off" style="width: 200px; height: 120px"';
const html = `<input id="above"><canvas id="canvas" width="7" height="5"></canvas>
  <tusi-view id="one" ${FIGURE}></tusi-view><input id="below">
  <tusi-view id="two" mode="0" ${FIGURE}></tusi-view><div style="height: 4000px"></div>`;

let page, one, two, session;
const scrollY = () => page.evaluate(() => window.scrollY);
const scrolled = () => page.waitForFunction(() => window.scrollY > 20);
const distance = async () => (await one.state()).camera.distance;
const takeKeys = () => page.evaluate(() => window.keys.splice(0));

async function touch(...moments) {
  for (const [index, points] of moments.entries()) {
    const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
    await session.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints });
    await page.evaluate(() => spy.frames(1));
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}
const swipeUp = () => touch(...[130, 110, 80, 50, 50, 50].map((y) => [[100, y]]));

before(async () => {
  ({ page } = await openPage({ html, width: 400, height: 400, before: withSpy, context: { hasTouch: true } }));
  [one, two] = [driveView(page, "#one"), driveView(page, "#two")];
  await Promise.all([one.ready(), two.ready()]);
  session = await page.context().newCDPSession(page);
  await page.evaluate(() => {
    window.keys = [];
    addEventListener("keydown", ({ key, defaultPrevented }) => defaultPrevented || window.keys.push(key));
  });
});

beforeEach(async () => {
  await page.mouse.move(390, 390);
  await page.focus("#above");
  await page.evaluate(async () => {
    // A fling may still be under way.
    do {
      scrollTo(0, 0);
      await spy.frames(3);
    } while (window.scrollY);
  });
  await one.seek(0);
  await takeKeys();
});

test("the page keeps its title and its own #canvas, and two views do not share one", async () => {
  assert.equal(await page.title(), "Test");
  const untouched = (canvas) => [canvas.width, canvas.height, Boolean(canvas.getContext("2d"))];
  assert.deepEqual(await page.locator("#canvas").evaluate(untouched), [7, 5, true]);
  assert.ok(diff(await one.capture(), await two.capture(), { tolerance: 8 }).count > 50);
});

test("typing elsewhere reaches the page and not the view", async () => {
  const { subject } = await one.state();
  await page.keyboard.type("wasd +-");
  await page.keyboard.press("Backspace");
  await page.keyboard.down("ArrowLeft");
  await one.step(0.5);
  await page.keyboard.up("ArrowLeft");
  assert.equal(await page.inputValue("#above"), "wasd +");
  assert.deepEqual((await one.state()).subject, subject);
});

test("Tab passes through the view, both ways", async () => {
  const order = [];
  for (const key of ["Tab", "Tab", "Tab", "Shift+Tab", "Shift+Tab", "Shift+Tab"]) {
    await page.keyboard.press(key);
    order.push(await page.evaluate(() => document.activeElement.id));
  }
  assert.deepEqual(order, ["one", "below", "two", "below", "one", "above"]);
});

test("a focused view takes the keys that it uses, and no others", async () => {
  await one.step(0.5);
  const [still, other] = [await one.capture(), await two.state()];
  await one.seek(0);
  await page.keyboard.press("Tab");
  await page.keyboard.down("ArrowLeft");
  await one.step(0.5);
  await page.keyboard.up("ArrowLeft");
  assert.ok(diff(still, await one.capture()).count > 100);
  assert.deepEqual(await two.state(), other);
  for (const key of ["s", "ArrowDown", "F2", "k", "/", "Enter", "Control+s", "Alt+d"]) {
    await page.keyboard.press(key);
  }
  assert.deepEqual(await takeKeys(), ["Tab", "F2", "k", "/", "Enter", "Control", "s", "Alt", "d"]);
  assert.equal(await scrollY(), 0);
});

test("a key that is down when the focus leaves is let go", async () => {
  await one.step(0.5);
  const still = await one.capture();
  await one.seek(0);
  await page.keyboard.press("Tab");
  await page.keyboard.down("ArrowLeft");
  await page.focus("#below");
  await page.keyboard.up("ArrowLeft");
  await one.step(0.5);
  assert.equal(diff(still, await one.capture()).count, 0);
});

test("the wheel scrolls the page until a click, and again after Escape", async () => {
  const far = await distance();
  await page.mouse.click(100, 100);
  await page.mouse.wheel(0, -100);
  await page.waitForFunction((far) => window.one.state.camera.distance < far, far);
  await page.mouse.wheel(0, 50);
  await page.evaluate(() => spy.frames(3));
  assert.equal(await scrollY(), 0);
  await page.keyboard.press("Escape");
  const left = await distance();
  await page.mouse.move(120, 120);
  await page.mouse.wheel(0, 50);
  await scrolled();
  assert.equal(await distance(), left);
});

test("the wheel scrolls the page over a view that was never clicked", async () => {
  await page.mouse.move(100, 100);
  await page.mouse.wheel(0, 50);
  await scrolled();
});

test("a swipe scrolls the page until a tap, and again after Done", async () => {
  const { camera } = await one.state();
  await page.touchscreen.tap(60, 100);
  await page.getByRole("button", { name: "Done" }).waitFor();
  await swipeUp();
  assert.equal(await scrollY(), 0);
  assert.notEqual((await one.state()).camera.elevation, camera.elevation);
  await touch(...[20, 40, 60].map((reach) => [[100 - reach, 110], [100 + reach, 110]]));
  assert.ok((await distance()) < camera.distance);
  await page.getByRole("button", { name: "Done" }).tap();
  await swipeUp();
  await scrolled();
});

test("a view that is paused, off screen or in a hidden tab draws nothing", async () => {
  const draws = await one.element.evaluate(async (view) => {
    const paused = await spy.drawsSoon();
    view.paused = false;
    const playing = await spy.drawsSoon();
    scrollTo(0, 2000);
    const offScreen = await spy.drawsSoon();
    scrollTo(0, 0);
    const back = await spy.drawsSoon();
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
    const hidden = await spy.drawsSoon();
    delete document.hidden;
    document.dispatchEvent(new Event("visibilitychange"));
    const shown = await spy.drawsSoon();
    view.paused = true;
    return [paused, playing, offScreen, back, hidden, shown].map(Boolean);
  });
  assert.deepEqual(draws, [false, true, false, true, false, true]);
});

test("the picture follows a CSS resize, and reallocates only once the size has settled", async () => {
  const widths = await one.element.evaluate(async (view) => {
    const canvas = spy.canvasOf(view);
    const seen = [];
    await spy.frames(3);
    new MutationObserver(() => seen.push(canvas.width)).observe(canvas, { attributeFilter: ["width"] });
    // Timers are held back, so that a slow machine cannot make the size seem settled.
    const { setTimeout } = window;
    window.setTimeout = (run, ms) => setTimeout(run, view.style.width === "210px" ? ms : 1e6);
    for (let width = 201; width <= 210; width++) {
      view.style.width = `${width}px`;
      await spy.frames(2);
    }
    window.setTimeout = setTimeout;
    await spy.until(() => canvas.width === 210);
    return seen;
  });
  assert.deepEqual(widths, [210]);
});
