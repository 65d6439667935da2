// A view that shows less than it should says so: a reduced picture, or an effect left out.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openView } from "./harness.js";

const SMALL = { width: 320, height: 260 };

test("a reduced picture says so beside the frame rate, and the reader can choose a sharp one", async () => {
  const view = await openView({ ...SMALL, attrs: { controls: "time" } });
  const button = view.page.locator("[part~=sharpness]");
  const says = (text) => button.filter({ hasText: text }).waitFor();
  assert.ok(await button.isHidden());
  await view.element.evaluate((element) => element.setAttribute("scale", "0.5"));
  await says("Reduced Make sharp");
  await button.click();
  await says("Sharp Make fast");
  assert.equal((await view.stats()).scale, 1);
  await button.click();
  await view.element.evaluate((element) => (element.lang = "ko"));
  await says("화질 낮춤 선명하게");
  assert.equal((await view.stats()).scale, 0.5);
  await view.close();
});
