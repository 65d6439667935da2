// The benchmark page. Its figures depend on the machine, so only their presence and order are checked.
import assert from "node:assert/strict";
import { test } from "node:test";
import { AxeBuilder } from "@axe-core/playwright";
import { openPage } from "../browser/harness.js";
import { SCENE_NAMES } from "../support/scenes.js";

const context = { permissions: ["clipboard-read", "clipboard-write"] };
const button = (page, name) => page.getByRole("button", { name });

test("it measures every scene, and copies the table with the device", async () => {
  const { page, close } = await openPage({ path: "bench.html", width: 320, height: 200, context });
  assert.ok(await button(page, "Copy the result").isDisabled());
  await button(page, "Start").click();
  await page.getByText("Done.").waitFor({ timeout: 300_000 });
  await button(page, "Copy the result").click();
  const [device, , , , , ...lines] = (await page.evaluate(() => navigator.clipboard.readText())).split("\n");
  assert.match(device, /^Tusi at \d+×\d+ · \S/);
  const rows = lines.map((line) => line.slice(2, -2).split(" | "));
  assert.deepEqual(rows.map(([scene]) => scene).sort(), [...SCENE_NAMES].sort());
  for (const [scene, ...cells] of rows) {
    const [frame, slowest, main, rate, scale] = cells.map(Number);
    assert.ok(frame > 0 && main <= frame && frame <= slowest && rate >= 0 && scale > 0 && scale <= 1, `${scene}: ${cells}`);
  }
  assert.deepEqual((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations, []);
  await close();
});

test("stopping leaves the view paused, and Start ready again", async () => {
  const { page, close } = await openPage({ path: "bench.html", width: 320, height: 200 });
  await button(page, "Start").click();
  await page.waitForFunction(() => !document.querySelector("tusi-view").paused);
  await button(page, "Stop").click();
  await button(page, "Start").waitFor();
  assert.equal(await page.locator("tusi-view").evaluate((view) => view.paused), true);
  assert.equal(await page.locator(".actions [role=status]").textContent(), "");
  await close();
});
