// Docs sites, built from the recipes in docs/embedding.md.
import assert from "node:assert/strict";
import { cpSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { openPage } from "../browser/harness.js";
import { install, pack, recipe, run, writeFiles } from "../support/install.js";
import { DIST, ROOT } from "../support/paths.js";
import { assertWorks, figure } from "../support/scenes.js";

const PAGES = { "index.md": `# First\n\n[Onward](other.md)\n\n${figure()}\n`, "other.md": `# Second\n\n[Return](index.md)\n\n${figure("cloak")}\n` };

/** Goes to and fro without a reload, more often than a browser has contexts. */
async function assertSurvivesNavigation({ page, close }) {
  await assertWorks(page);
  await page.evaluate(() => (window.sameDocument = true));
  for (let round = 0; round < 9; round++) {
    const [link, scene] = round % 2 ? ["Return", "occluder"] : ["Onward", "cloak"];
    await page.getByRole("link", { name: link }).click();
    await page.locator(`tusi-view[scene=${scene}]`).evaluate((view) => view.ready);
  }
  await assertWorks(page);
  assert.equal(await page.evaluate("window.sameDocument"), true);
  assert.match(await page.title(), /Second/);
  await close();
}

const FEW_CONTEXTS = ["--max-active-webgl-contexts=8"];

test("MkDocs Material, with instant navigation", async () => {
  // Instant navigation follows only links in the site map, so the site must know its address.
  const site = writeFiles(Object.fromEntries(Object.entries(PAGES).map(([name, text]) => [`docs/${name}`, text])));
  cpSync(DIST, join(site, "docs/tusi"), { recursive: true });
  const opened = await openPage({ html: "<!doctype html>", folders: { "/manual/": join(site, "site") }, flags: FEW_CONTEXTS });
  const config = recipe("mkdocs.yml").replace("  name: material", "  name: material\n  font: false");
  writeFiles({ "mkdocs.yml": `site_name: Manual\nsite_url: ${opened.origin}/manual/\n${config}` }, site);
  await run(site, "mkdocs", "build", "--quiet");
  await opened.page.goto(`${opened.origin}/manual/`);
  await assertSurvivesNavigation(opened);
});

test("Sphinx, opened from disk", async () => {
  const site = writeFiles({ "conf.py": recipe("conf.py"), "index.rst": `Manual\n======\n\n.. raw:: html\n\n   ${figure()}\n` });
  cpSync(join(DIST, "tusi.standalone.js"), join(site, "_static/tusi.standalone.js"));
  await run(site, "sphinx-build", "-q", ".", "_build");
  const { page, close } = await openPage({ url: pathToFileURL(join(site, "_build/index.html")).href });
  await assertWorks(page);
  await close();
});

test("VitePress, which imports the package on the server too", async () => {
  const names = [".vitepress/config.js", ".vitepress/theme/index.js"];
  const site = await install(await pack(), { ...PAGES, ...Object.fromEntries(names.map((name) => [name, recipe(name)])) });
  for (const name of ["vitepress", "vue"]) symlinkSync(join(ROOT, "node_modules", name), join(site, "node_modules", name));
  await run(site, join(ROOT, "node_modules/.bin/vitepress"), "build");
  await assertSurvivesNavigation(await openPage({ folders: { "/": join(site, ".vitepress/dist") }, flags: FEW_CONTEXTS }));
});
