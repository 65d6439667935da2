// Long seeks run a slice at a time. The page's clock is replaced, so that nothing here is timed.
import assert from "node:assert/strict";
import { before, test } from "node:test";
import { driveView, openPage } from "./harness.js";

/** Runs in the page. Each look at the clock takes `msPerLook`: with 0, a replay is one slice. */
function installClock() {
  let now = 0;
  window.msPerLook = 1;
  performance.now = () => (now += window.msPerLook);
  /** Calls `visit` at each turn that the page gets until the promise settles. */
  window.during = async (promise, visit) => {
    let settled = false;
    promise.finally(() => (settled = true));
    const { port1, port2 } = new MessageChannel();
    for (let turn = 0; !settled; turn++) {
      await new Promise((resume) => ((port1.onmessage = resume), port2.postMessage(0)));
      if (!settled) visit(turn);
    }
  };
  window.barOf = (view) => view.shadowRoot.querySelector("progress");
}

let page, view, whole;
const inPage = (run, argument) => view.element.evaluate(run, argument);

before(async () => {
  const html = '<tusi-view scene="game" paused time="90.3" scale="0.125" style="width: 128px"></tusi-view>';
  ({ page } = await openPage({ html, width: 200, height: 100, before: (opened) => opened.addInitScript(installClock) }));
  view = driveView(page);
  await view.ready();
  const started = await view.state();
  whole = await inPage(async (element) => {
    window.msPerLook = 0;
    await element.seek(90.3);
    window.msPerLook = 1;
    return element.state;
  });
  assert.deepEqual(started, whole, "the time attribute, in slices");
});

test("the page runs and sees progress, and the result is that of one piece, whatever the reader does", async () => {
  const { shares, hidden } = await inPage(async (element) => {
    const shares = [];
    await window.during(element.seek(90.3), () => {
      const bar = window.barOf(element);
      shares.push(bar.hidden ? -1 : bar.value);
      const key = { key: "ArrowLeft", code: "ArrowLeft", keyCode: 37, bubbles: true, cancelable: true };
      element.shadowRoot.querySelector("canvas").dispatchEvent(new KeyboardEvent("keydown", key));
    });
    return { shares, hidden: window.barOf(element).hidden };
  });
  assert.ok(shares.length > 15 && shares[0] > 0 && shares.at(-1) > 0.9 && hidden, String(shares));
  assert.deepEqual(shares, shares.toSorted());
  assert.deepEqual(await view.state(), whole);
});

test("a value that is set meanwhile applies from the end", async () => {
  const time = await inPage(async (element) => {
    await window.during(element.seek(90.3), () => element.set({ walk: false }));
    return element.state.time;
  });
  assert.equal(time, whole.time);
  assert.deepEqual((await view.state()).subject, whole.subject);
  await view.reset();
});

test("a later seek replaces it, unless a capture waits between them", async () => {
  const result = await inPage(async (element) => {
    let turns = 0;
    const first = element.seek(3600).then(() => element.state.time);
    await window.during(first, (turn) => (turns = turn) === 2 && element.seek(1));
    const replacedAt = await first;
    await element.seek(20);
    const wanted = String((await element.capture()).data);
    const [, picture] = await Promise.all([element.seek(20), element.capture(), element.seek(30)]);
    return { few: turns < 10, replacedAt, captured: String(picture.data) === wanted, now: element.state.time };
  });
  assert.deepEqual(result, { few: true, replacedAt: 1, captured: true, now: 30 });
});

test("a seek also replaces the replay to a link's time, and leaving the document ends one", async () => {
  const result = await inPage(async (element) => {
    const linked = Object.assign(element.cloneNode(), { time: 3600 });
    element.replaceWith(linked);
    let sought;
    let turns = 0;
    await window.during(linked.ready, () => {
      const { hidden, value } = window.barOf(linked);
      if (!hidden && value > 0 && value < 0.5) sought ??= linked.seek(2);
      if (sought && value < 1 && value > 0) turns++;
    });
    await sought;
    const { time } = linked.state;
    const abandoned = linked.seek(3600);
    linked.remove();
    return { time, few: turns < 10, message: await abandoned.catch(({ message }) => message) };
  });
  assert.deepEqual(result, { time: 2, few: true, message: "The view is not in a document." });
});
