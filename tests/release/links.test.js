// Links and snippets that people stored with 0.1.0 open whole. copied.json is what its Copy buttons
// wrote, with every parameter away from its default.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { driveView, openPage } from "../browser/harness.js";
import { DIST } from "../support/paths.js";

const read = (name) => JSON.parse(readFileSync(new URL(name, import.meta.url), "utf8"));
const PARAMS = read("params.json");

/**
 * Opens a link, or a page that holds a snippet, with the site served from /demo/. A view has its
 * values before it draws, so unless `draws`, its wasm is held back to save the time.
 */
async function open(stored, draws = false) {
  const text = stored.replaceAll("https://tusi.example", "");
  const where = text.startsWith("<") ? { html: `<!doctype html><body>${text}` } : { path: text };
  const before = (page) => draws || page.route("**/*.wasm", () => {});
  const opened = await openPage({ ...where, before, folders: { "/demo/": DIST }, width: 320, height: 240 });
  const frame = text.startsWith("<iframe") ? opened.page.frameLocator("iframe") : opened.page;
  return { ...opened, ...driveView(frame), frame };
}

/** What the link does not name has the default of 0.1.0. */
async function assertShows(view, scene, values) {
  const expected = { ...Object.fromEntries(PARAMS[scene].map((param) => [param.id, param.default])), ...values };
  const found = await view.get();
  assert.deepEqual([await view.call("scene"), found], [scene, { ...found, ...expected }]);
}

for (const { scene, values, copied } of read("copied.json")) {
  for (const [kind, stored] of Object.entries(copied)) {
    test(`${scene}: a copied ${kind}`, async () => {
      const draws = scene === "occluder";
      const view = await open(stored, draws);
      await assertShows(view, scene, values);
      await view.frame.getByRole("button", { name: "재생" }).first().waitFor();
      if (draws) {
        await view.ready();
        const { time, camera } = await view.state();
        assert.deepEqual([time, camera.azimuth, camera.elevation, camera.distance], [1.5, 20, 35, 11]);
      }
      await view.close();
    });
  }
}

for (const [stored, scene, values] of [
  ["/demo/index.html?paused", "occluder", {}],
  ["/demo/?Mode=1&amp;fadeTime=200ms&RADIUS=0,3&silhouette=off&paused", "occluder", { mode: 1, "fade-time": 0.2, radius: 0.3, silhouette: 0 }],
  ["/demo/embed.html?scene=outline&paused&outline-width=99&outline-color=#F80", "outline", { "outline-width": 32, "outline-color": "#ff8800" }],
  [
    '<script src="/demo/tusi.standalone.js"></script><tusi-view scene="queues" depth-state="Less No Write" main-ui paused controls="cutout time"></tusi-view>',
    "queues",
    { "depth-state": "less-no-write", "main-ui": true },
  ],
]) {
  test(`typed by hand: ${stored}`, async () => {
    const view = await open(stored);
    await assertShows(view, scene, values);
    await view.close();
  });
}
