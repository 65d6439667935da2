/* global spy */
// Trials that `make test` runs briefly, and `make test-all` in full.
import assert from "node:assert/strict";
import { SCENES } from "#gen/params.js";
import { seeded } from "../support/random.js";
import { colorCount, openPage, openView } from "./harness.js";
import { SMALL, withSpy } from "./spy.js";

const CONTEXT_LOST = /CONTEXT_LOST_WEBGL/;

/** Scrolls down a page of views and back, where the browser keeps eight contexts. */
export async function manyViews(count) {
  const figure = (_, i) => `<tusi-view paused time="${i}" style="width: 96px; margin-bottom: 50px"></tusi-view>`;
  const { page, requests, close } = await openPage({
    ...SMALL,
    html: Array.from({ length: count }, figure).join(""),
    flags: ["--max-active-webgl-contexts=8"],
    before: withSpy,
  });
  const result = await page.evaluate(async () => {
    const views = [...document.querySelectorAll("tusi-view")];
    const visit = async (view) => {
      view.scrollIntoView();
      await spy.until(() => spy.isAwake(view));
      return spy.summary(view);
    };
    await visit(views[0]);
    views[0].set({ radius: 0.4 });
    await views[0].step(0.5);
    const seen = [];
    for (const view of views) seen.push(await visit(view));
    const still = spy.canvasOf(views[0]).getContext("2d").getImageData(0, 0, 96, 54).data;
    const asleep = { state: views[0].state, picture: [...still] };
    return { seen, asleep, again: await visit(views[0]), most: spy.mostContexts, compiles: spy.compiles };
  });
  assert.equal(new Set(result.seen.map(({ hash }) => hash)).size, count);
  assert.deepEqual(result.again, result.seen[0]);
  assert.deepEqual(result.asleep.state, result.seen[0].state);
  assert.ok(colorCount({ width: 96, height: 54, data: result.asleep.picture }) > 200);
  assert.ok(result.most <= 6, `${result.most} contexts`);
  assert.equal(result.compiles, 1);
  assert.equal(requests.filter(({ path }) => path.endsWith(".wasm")).length, 1);
  await close();
}

/**
 * In turn: the context comes back, never comes back, is lost again while the next one loads, and is
 * back before the view's timers run, as in a throttled tab.
 */
export async function loseContexts(scene, count) {
  const view = await openView({ ...SMALL, scene, before: withSpy, allow: [CONTEXT_LOST] });
  await view.set({ split: true });
  await view.seek(1.5);
  const [first, ...later] = await view.element.evaluate(async (element, count) => {
    const summaries = [await spy.summary(element)];
    for (let turn = 0; turn < count; turn++) {
      const [gl] = spy.contexts();
      const loser = gl.getExtension("WEBGL_lose_context");
      const { setTimeout } = window;
      const restore = () => setTimeout(() => loser.restoreContext());
      if (turn % 4 === 3) {
        const restored = new Promise((done) => gl.canvas.addEventListener("webglcontextrestored", done));
        window.setTimeout = (...values) => void restored.then(() => setTimeout(...values));
        restored.then(() => (window.setTimeout = setTimeout));
      }
      if (turn % 4 === 0 || turn % 4 === 3) gl.canvas.addEventListener("webglcontextlost", restore, { once: true });
      if (turn % 4 === 2) {
        spy.onContext = (next) => {
          spy.onContext = undefined;
          queueMicrotask(() => next.getExtension("WEBGL_lose_context").loseContext());
        };
      }
      const draws = spy.draws;
      loser.loseContext();
      await spy.until(() => spy.isAwake(element) && spy.draws > draws);
      summaries.push(await spy.summary(element));
    }
    return summaries;
  }, count);
  assert.deepEqual(later, Array(count).fill(first));
  assert.equal(await view.page.evaluate(() => spy.contexts().length), 1);
  await view.close();
}

/** Removes views after their first frame, at once, and in the middle of starting. */
export async function mountAndRemove(count) {
  const { page, close } = await openPage({ ...SMALL, html: "", before: withSpy, allow: [CONTEXT_LOST] });
  const session = await page.context().newCDPSession(page);
  const cycle = (turns) =>
    page.evaluate(async (turns) => {
      for (let turn = 0; turn < turns; turn++) {
        const view = document.createElement("tusi-view");
        view.setAttribute("controls", "");
        document.body.append(view);
        const { ready } = view;
        spy.onContext = turn % 3 === 2 ? () => view.remove() : undefined;
        if (turn % 3 === 1) view.remove();
        await ready.catch(() => {});
        view.remove();
      }
      spy.onContext = undefined;
      await spy.frames(3);
    }, turns);
  async function measure() {
    const contexts = await page.evaluate(() => spy.contexts().length);
    for (let pass = 0; pass < 3; pass++) await session.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
    const instances = await page.evaluate(() => spy.instances());
    const { usedSize } = await session.send("Runtime.getHeapUsage");
    return { counts: { contexts, instances, nodes, jsEventListeners }, usedSize };
  }
  await cycle(1);
  const before = await measure();
  await cycle(count);
  const after = await measure();
  assert.deepEqual(after.counts, { ...before.counts, contexts: 0, instances: 0 });
  assert.ok(after.usedSize - before.usedSize < 1e6, `the heap grew by ${after.usedSize - before.usedSize}`);
  await close();
}

const TEXTS = ["", "ON", "off", " 0,3 ", "2", "NaN", "1e999", "-1e9", "#F80", "ko", "30 40 12", "mode time"];
const MARKUP = '"><img id="injected" src="x">';
const VALUES = [0, 0.3, 2, -1, NaN, Infinity, 1e300, true, false, null, undefined, "on", [], MARKUP];
const SECONDS = [0, 1e-9, 0.1, 3, -1, NaN, 1e9, "2", undefined];
const SIZES = ["0;height:0", "1px;height:1px", "64px", "20000px;height:2px", "2px;height:20000px"];

function randomCall({ pick }, scenes) {
  const ids = [...scenes.flatMap((scene) => SCENES[scene].map(({ id }) => id)), "nonsense"];
  const name = pick([...ids, ..."controls paused lang time camera captions alt scale".split(" ")]);
  return pick([
    ["setAttribute", name, pick([...TEXTS, MARKUP])],
    ["setAttribute", name, pick(TEXTS)],
    ["removeAttribute", name],
    ["set", { [pick(ids)]: pick(VALUES) }],
    ["set", pick(VALUES)],
    [pick(["seek", "step"]), pick(SECONDS)],
    [pick(["capture", "reset", "get", "wait"])],
    pick([
      ["setAttribute", "scene", pick([...scenes, MARKUP])],
      ["setAttribute", "style", `width:${pick(SIZES)}`],
      ["remove"],
      ["append"],
      ["append"],
    ]),
  ]);
}

/** After any sequence of calls, every promise settles and the view draws what a new one would. */
export async function randomCalls(seeds, scenes) {
  const attrs = { style: "width: 64px" };
  const allow = [/tusi-view: ignored/, CONTEXT_LOST];
  const view = await openView({ ...SMALL, attrs, before: withSpy, allow });
  const fresh = await view.element.evaluate((element) => spy.summary(element));
  for (const seed of seeds) {
    const random = seeded(seed);
    const calls = Array.from({ length: 80 }, () => randomCall(random, scenes));
    const { refusals, injected, summary } = await view.element.evaluate(async (element, calls) => {
      const attributes = [...element.attributes].map(({ name, value }) => [name, value]);
      const [pending, refusals] = [[], []];
      const special = { append: () => document.body.append(element), wait: () => Promise.all(pending) };
      let injected = false;
      for (const [name, ...args] of calls) {
        const call = async () => (special[name] ? special[name]() : element[name](...args));
        const settled = call().catch((error) => refusals.push(error.message));
        pending.push(settled);
        await (name === "wait" && settled);
        injected ||= Boolean(element.shadowRoot.querySelector("#injected"));
      }
      await Promise.all(pending);
      for (const name of element.getAttributeNames()) element.removeAttribute(name);
      for (const [name, value] of attributes) element.setAttribute(name, value);
      document.body.append(element);
      element.reset();
      await element.seek(0);
      return { refusals, injected, summary: await spy.summary(element) };
    }, calls);
    const stated = / takes |has no "|from 0 to 3600|no size|not in a document/;
    assert.deepEqual(refusals.filter((message) => !stated.test(message)), [], `seed ${seed}`);
    assert.equal(injected, false, `seed ${seed}`);
    assert.deepEqual(summary, fresh, `seed ${seed}`);
  }
  await view.close();
}
