// A view that shows less than it should says so: a reduced picture, or an effect left out.
import assert from "node:assert/strict";
import { test } from "node:test";
import { colorCount, openView } from "./harness.js";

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

/** Runs in the page: a driver that refuses the shaders whose text matches. */
function refuse(pattern) {
  const { shaderSource } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.shaderSource = function (shader, text) {
    shaderSource.call(this, shader, new RegExp(pattern).test(text) ? `${text}\nrefused` : text);
  };
  window.errors = [];
  addEventListener("tusi-error", ({ detail }) => window.errors.push(detail.message));
}

for (const [scene, pattern, lang, words] of [
  ["occluder", "#define FADE", "en", /goes on without: the occluder fade\./],
  ["cloak", "u_glass", "ko", /빼고 그립니다: 굴절 은신\./],
  ["outline", "#define TUSI_OUTLINE_WIDE", "en", /goes on without: the outline\./],
]) {
  test(`${scene} goes on without an effect whose shader is refused, and says so once`, async () => {
    const before = (page) => page.addInitScript(refuse, pattern);
    const view = await openView({ ...SMALL, scene, attrs: { lang, time: 2 }, before });
    await view.page.getByRole("alert").getByText(words).waitFor();
    await view.set({ walk: false });
    await view.step(0.1);
    assert.deepEqual((await view.state()).failed, [scene]);
    assert.ok(colorCount(await view.capture()) > 500);
    const errors = await view.page.evaluate(() => window.errors);
    assert.equal(errors.length, 1);
    assert.match(errors[0], words);
    await view.close();
  });
}
