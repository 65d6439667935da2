// The element's properties, as scripts and frameworks use them. tests/slow/frameworks.test.js runs React and Vue.
import assert from "node:assert/strict";
import { before, test } from "node:test";
import { SCENES } from "#gen/params.js";
import { diff, driveView, openPage } from "./harness.js";

let page, view;
const inPage = (run, argument) => view.element.evaluate(run, argument);

before(async () => {
  // The module is deferred, so the inline script runs first.
  const html = `<tusi-view id="v" radius="0.3" strength="1.5" style="width: 128px"></tusi-view>
    <script>v.strength = 2; v.paused = true; v.scene = "cloak"; v.dust = false; v.time = 2; v.scale = 1</script>`;
  ({ page } = await openPage({ html, width: 200, height: 200 }));
  view = driveView(page);
  await view.ready();
});

test("what was assigned before the element was defined counts, and so do later assignments", async () => {
  const { strength, dust, cloak } = await view.get();
  assert.deepEqual({ strength, dust, cloak }, { strength: 2, dust: false, cloak: "auto" });
  const first = await view.capture();
  assert.equal((await view.state()).time, 2, "it is paused");
  assert.deepEqual(await inPage((element) => Object.keys(element)), []);
  await inPage((element) => (element.strength = 0));
  assert.ok(diff(first, await view.capture()).count > 0);
});

test("every parameter has a property, which hides nothing of an element", async () => {
  const problems = await page.evaluate((scenes) => {
    const other = document.createElement("tusi-view");
    return Object.entries(scenes).flatMap(([scene, params]) => {
      other.scene = scene;
      return params.flatMap(({ id, default: standard }) => {
        const name = id.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
        return name in HTMLElement.prototype || other[name] !== standard ? `${scene}: ${name}` : [];
      });
    });
  }, SCENES);
  assert.deepEqual(problems, []);
});

test("assigning a parameter is set(), and also takes an attribute's text", async () => {
  const after = (value) => inPage((element, value) => ((element.strength = value), element.get().strength), value);
  assert.deepEqual([await after(0.5), await after(99), await after(" 1,25 ")], [0.5, 2.5, 1.25]);
  await assert.rejects(after("strong"), /strength takes a number from 0 to 2.5/);
  await assert.rejects(after(true), /strength takes a number/);
  await view.reset();
  assert.equal(await view.call("strength"), 2, "the starting value");
  assert.deepEqual([await after(null), await after(2), await after("")], [1, 2, 1]);
});

test("the other attributes' properties reflect", async () => {
  const seen = await page.evaluate(() => {
    const other = document.createElement("tusi-view");
    const read = () => [other.controls, other.captions, other.time, other.scale, other.camera, other.heroWalk];
    const defaults = read();
    Object.assign(other, { controls: "Mode, radius", captions: false, time: 2.5, scale: 0.5, camera: "1 2 3", heroWalk: "Run" });
    const [assigned, markup] = [read(), other.outerHTML];
    Object.assign(other, { controls: true, captions: true, time: null, scale: undefined });
    return { defaults, assigned, markup, last: read().slice(0, 4) };
  });
  assert.deepEqual(seen, {
    defaults: [false, true, 0, "auto", "", ""],
    assigned: ["mode radius", false, 2.5, 0.5, "1 2 3", "Run"],
    markup: '<tusi-view controls="Mode, radius" captions="off" time="2.5" scale="0.5" camera="1 2 3" hero-walk="Run"></tusi-view>',
    last: [true, true, 0, "auto"],
  });
});

test("a camera out of range is clamped", async () => {
  const cameraFor = async (text) => {
    await inPage((element, text) => (element.camera = text), text);
    return (await view.state()).camera;
  };
  const [nearest, farthest] = [await cameraFor("30 30 0"), await cameraFor("30 30 1e99")];
  assert.equal(nearest.azimuth, 30);
  assert.ok(nearest.distance > 0 && nearest.distance < farthest.distance && farthest.distance < 1000);
  assert.deepEqual(await cameraFor("30 30 -5"), nearest);
});

test("assigned values outlast a change of scene, whichever is assigned first", async () => {
  const values = await inPage((element) => {
    Object.assign(element, { walk: false, fadeTime: 0.5, scene: "occluder", mode: 1 });
    return element.get();
  });
  assert.deepEqual(values, { ...values, walk: false, "fade-time": 0.5, mode: 1, radius: 0.3 });
});
