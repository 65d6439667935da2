// The classic script, alone in a folder and opened from disk.
import assert from "node:assert/strict";
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { DIST, scratchFolder } from "../support/paths.js";
import { SCENE_NAMES, assertWorks, figure } from "../support/scenes.js";
import { driveView, openPage } from "./harness.js";

const folder = scratchFolder();
cpSync(join(DIST, "tusi.standalone.js"), join(folder, "tusi.standalone.js"));
// No charset is declared, and the script is there twice, as a theme and a page may each add it.
const script = '<script src="tusi.standalone.js"></script>';
writeFileSync(join(folder, "page.html"), `<!doctype html>${script}${script}${figure()}`);

const fetched = new Set();
const { page } = await openPage({
  url: pathToFileURL(join(folder, "page.html")).href,
  before: (opened) => opened.on("request", (request) => fetched.add(request.url())),
});
const view = driveView(page);
const setAttribute = (name, value) => view.call("setAttribute", name, value);

for (const scene of SCENE_NAMES) {
  test(`${scene} runs from file://`, async () => {
    await setAttribute("scene", scene);
    await assertWorks(page);
  });
}

test("Korean survives the page's encoding", async () => {
  await setAttribute("lang", "ko");
  await page.waitForFunction(() => /[가-힣]/.test(document.querySelector("tusi-view").params[0].label));
});

test("it needs no other file", () => {
  const names = [...fetched].map((url) => url.split("/").pop());
  assert.deepEqual(names, ["page.html", "tusi.standalone.js"]);
});

test("a file named beside the page cannot be read, and the view says why", async () => {
  const named = figure().replace("<tusi-view", '<tusi-view wall-src="wall.png"');
  writeFileSync(join(folder, "named.html"), `<!doctype html>${script}${named}`);
  const opened = await openPage({ url: pathToFileURL(join(folder, "named.html")).href, allow: [/wall\.png|ERR_FAILED/] });
  await driveView(opened.page).ready();
  assert.match(await opened.page.getByRole("alert").textContent(), /wall\.png: A page opened from disk/);
  await opened.close();
});
