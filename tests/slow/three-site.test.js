// The site's share of tusi/three: "Copy as three.js", and the example game.
import assert from "node:assert/strict";
import { test } from "node:test";
import { driveView, openPage } from "../browser/harness.js";
import { GOLD, IMPORT_MAP, coloursAfter, holdFrames, openCases } from "../three/page.js";

const SMALL = { width: 240, height: 160, before: (page) => page.addInitScript(holdFrames) };

async function playground(query) {
  const opened = await openPage({ path: `/?paused&${query}`, width: 320, height: 240 });
  await driveView(opened.page).ready();
  await opened.page.locator("button[name=c]").waitFor();
  return opened;
}

const TUNED = {
  "scene=occluder&radius=0.3&dither=blue-noise": /new Occluder\(\{.*radius: 0.3.*dither: "blue-noise"/,
  "scene=cloak&strength=2&chroma=false": /new Cloak\(renderer, enemy, \{ strength: 2, chroma: false/,
  "scene=interior&rooms-lit=0.9": /new InteriorMaterial\(\{.*lit: 0.9/,
  "scene=outline&outline-color=%23ff00ff": /new Outline\(renderer, \{ method: "wide".*color: 0xff00ff/,
  "scene=game": /import \{ Occluder, Cloak, InteriorMaterial, Outline \}/,
};

for (const [query, expected] of Object.entries(TUNED)) {
  test(`Copy as three.js runs, and shows its effect: ${query}`, async () => {
    const site = await playground(query);
    await site.page.locator("button[name=three]").click();
    await site.page.locator("textarea[aria-label*=three]").waitFor();
    const code = await site.page.locator("textarea[aria-label*=three]").inputValue();
    await site.close();
    assert.match(code, expected);

    const pictures = [];
    const without = code.replace(/^ *(\w+\.(add|addSubject|on)\b|tower\.material).*/gm, (line) => (line.includes("scene") ? line : ""));
    for (const module of [code, without]) {
      const { page, close } = await openCases({}, { ...SMALL, html: `<!doctype html>${IMPORT_MAP}<body><script type="module">${module}</script>` });
      await page.evaluate(coloursAfter, 1);
      pictures.push(await page.evaluate(coloursAfter, 12));
      await close();
    }
    assert.notDeepEqual(...pictures);
  });
}

test("the queues have no such button, and the site leads to a game that plays", async () => {
  const site = await playground("scene=queues&lang=ko");
  await site.page.locator("button[name=three]").waitFor({ state: "detached" });
  const path = `/${await site.page.locator(".share a").getAttribute("href")}`;
  await site.close();

  const { page, close } = await openPage({ ...SMALL, path });
  assert.ok((await page.evaluate(coloursAfter, 2))[GOLD] > 5, "the first gem has no outline");
  assert.equal(await page.locator("button").textContent(), "은신");
  await page.evaluate(() => {
    for (const name of ["drawElements", "drawArrays", "drawElementsInstanced", "drawArraysInstanced"]) WebGL2RenderingContext.prototype[name] = () => {};
    // The first gem is 1.6 s away and the second 8. A frame is 0.05 to 0.1 s, by the machine's speed.
    window.runFrames(40);
  });
  assert.equal(await page.locator("output").textContent(), "◆◇◇◇◇");
  const pressed = () => page.evaluate(() => (window.runFrames(1), document.querySelector("button").ariaPressed));
  const before = await pressed();
  await page.keyboard.press("Space");
  assert.notEqual(await pressed(), before);
  await close();
});
