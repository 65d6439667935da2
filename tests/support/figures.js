// An article's figure, and what a reader does to it.
import assert from "node:assert/strict";
import { openView } from "./pages.js";

/** The words that a reader finds the parts by. */
export const WORDS = {
  en: { divider: "Divider", time: "Time", save: "Save picture", reset: "Reset", pillar: "Behind a pillar", after: "With the fade" },
  ko: { divider: "구분선", time: "시간", save: "그림 저장", reset: "초기화", pillar: "기둥 뒤", after: "투시 적용" },
};

/**
 * A paused view with the id `fig`, by default of 320 by 180, and the `tusi-change` events that it has sent.
 * @param {string} attributes
 * @param {{children?: string, prose?: string} & import("./pages.js").PageOptions} [options]
 */
export async function openFigure(attributes, { children = "", prose = "", ...options } = {}) {
  const html = `<!doctype html><meta charset="utf-8"><script type="module" src="/tusi.js"></script>
    <tusi-view id="fig" paused ${attributes}>${children}</tusi-view>${prose}`;
  const view = await openView({ html, width: 336, height: 300, ...options });
  await view.page.evaluate("window.changes = []; addEventListener('tusi-change', ({ detail }) => changes.push(detail))");
  /** Waits until a script about `view` is true. @param {string} condition */
  async function until(condition) {
    // Not waitForFunction(), which a Content Security Policy refuses.
    const script = `new Promise(requestAnimationFrame).then(() => (view => ${condition})(document.querySelector("tusi-view")))`;
    for (let frame = 0; !(await view.page.evaluate(script)); frame++) assert.ok(frame < 300, `It never happened: ${condition}`);
  }
  return { ...view, until, changes: () => view.page.evaluate("changes.splice(0)") };
}

/** @typedef {Awaited<ReturnType<typeof openFigure>>} Figure */

/** @param {import("playwright-core").Locator} locator */
export async function boxOf(locator) {
  const box = await locator.boundingBox();
  assert.ok(box);
  return { ...box, middle: box.x + box.width / 2, right: box.x + box.width };
}

/** @param {Figure["page"]} page @param {number[][]} points */
export async function dragFinger(page, [first, ...rest]) {
  const session = await page.context().newCDPSession(page);
  /** @param {"touchStart" | "touchMove" | "touchEnd"} type @param {number[][]} points */
  const send = (type, ...points) => session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
  await send("touchStart", first);
  for (const point of rest) await send("touchMove", point);
  await send("touchEnd");
}

/** @param {Figure["page"]} page @param {number[][]} points */
export async function dragMouse({ mouse }, [first, ...rest]) {
  await mouse.move(first[0], first[1]);
  await mouse.down();
  for (const [x, y] of rest) await mouse.move(x, y);
  await mouse.up();
}

/**
 * Moves the divider of a figure with `wipe` by mouse, finger and keys. The page needs `hasTouch`.
 * @param {Figure} view @param {"en" | "ko"} language
 */
export async function assertWipes(view, language) {
  const { page } = view;
  const [divider, labels] = [page.locator("[part=divider]"), page.locator("[part=label]")];
  const picture = await boxOf(page.locator("[part=picture]"));
  const at = (/** @type {number} */ share, beside = 0) => [picture.x + share * picture.width + beside, picture.y + 150];
  /** @param {number} share */
  async function assertAt(share) {
    await view.until(`Math.abs(view.wipeAt - ${share}) < 0.004`);
    await view.capture();
    const [line, left, right] = await Promise.all([divider, labels.first(), labels.last()].map(boxOf));
    assert.ok(Math.abs(line.middle - at(share)[0]) < 2, `the line is at ${line.middle}`);
    assert.ok(left.right < line.middle && line.middle < right.x, "a label is on the wrong side");
  }
  await assertAt(0.5);
  assert.equal(await labels.last().textContent(), WORDS[language].after);
  await dragMouse(page, [at(0.5, 4), at(0.4, 4), at(0.25, 4)]);
  await assertAt(0.25);
  await dragFinger(page, [at(0.25, -15), at(0.5, -15), at(0.7, -15)]);
  await assertAt(0.7);
  const slider = page.getByRole("slider", { name: WORDS[language].divider });
  for (const [key, share] of Object.entries({ ArrowLeft: 0.69, PageUp: 0.79, Home: 0, End: 1 })) {
    await slider.press(key);
    await assertAt(share);
  }
  await dragMouse(page, [at(1, -3), at(0.6, -3)]);
  await assertAt(0.6);
  const { camera, played } = await view.state();
  assert.ok(!camera.pinned && !played, "the scene took the drag too");
  assert.deepEqual(new Set((await view.changes()).map((/** @type {{id: string}} */ { id }) => id)), new Set(["wipe-at"]));
}

/**
 * Reaches a moment of the occluder by its mark, and by the keys. The figure needs `time` in its controls.
 * @param {Figure} view @param {"en" | "ko"} language @param {Record<string, number>} moments
 */
export async function assertMarked(view, language, moments) {
  const { page } = view;
  const [marks, name] = [page.locator("[part=mark]"), page.locator("[part=moment]")];
  const [before, pillar, after] = Object.values(moments);
  await marks.first().waitFor();
  assert.equal(await marks.count(), Object.keys(moments).length);
  await marks.nth(1).scrollIntoViewIfNeeded();
  const { middle, y } = await boxOf(marks.nth(1));
  await page.mouse.click(middle + 2, y + 5);
  await view.until(`view.state.time === ${pillar}`);
  await page.mouse.move(0, 0);
  assert.equal(await name.textContent(), WORDS[language].pillar);
  const scrubber = page.getByRole("slider", { name: WORDS[language].time });
  assert.equal(await scrubber.getAttribute("aria-valuetext"), `${pillar}, ${WORDS[language].pillar}`);
  for (const [key, seconds] of [["PageUp", after], ["PageDown", pillar], ["PageDown", before], ["ArrowRight", before + 0.1]]) {
    await scrubber.press(String(key));
    await view.until(`Math.abs(view.state.time - ${seconds}) < 0.01`);
  }
  assert.equal(await name.textContent(), "");
}

/**
 * Presses Save picture, and returns the file's name and pixels.
 * @param {Figure} view @param {"en" | "ko"} language
 */
export async function savedPicture({ page }, language) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: WORDS[language].save }).click()]);
  const bytes = Buffer.concat(await (await download.createReadStream()).toArray());
  assert.equal(bytes.toString("latin1", 1, 4), "PNG");
  return { name: download.suggestedFilename(), ...(await decodePicture(page, bytes.toString("base64"))) };
}

/** @param {Figure["page"]} page @param {string} base64 a picture file */
export async function decodePicture(page, base64) {
  const { width, height, text } = await page.evaluate(async (base64) => {
    const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
    const { width, height } = bitmap;
    const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(width, height).getContext("2d"));
    pen.drawImage(bitmap, 0, 0);
    return { width, height, text: btoa(Array.from(pen.getImageData(0, 0, width, height).data, (byte) => String.fromCharCode(byte)).join("")) };
  }, base64);
  return { width, height, data: Buffer.from(text, "base64") };
}
