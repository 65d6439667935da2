// Opens the three.js examples and their rigs, from the project's root.
import { openPage } from "../../browser/harness.js";
import { decodeCapture } from "../../support/pages.js";
import { ROOT } from "../../support/paths.js";

const folders = { "/": ROOT };

/** The `shoot(options)` of NAME-rig.js, callable from Node. */
export async function openRig(name) {
  const html = `<!doctype html><script type="importmap">
    {"imports": {"three": "/node_modules/three/build/three.module.js"}}</script>`;
  const { page } = await openPage({ folders, html });
  return async (options) =>
    decodeCapture(
      await page.evaluate(
        async ([path, options]) => (await import(path)).shoot(options),
        [`/tests/release/three/${name}-rig.js`, options],
      ),
    );
}

/** An early frame of NAME.html, at 200 by 150 pixels. */
export async function shootExample(name) {
  const path = `/tests/release/three/${name}.html`;
  const example = await openPage({ folders, path, width: 200, height: 150 });
  const shot = await example.page.locator("canvas").evaluate(async (canvas) => {
    const { readCanvas } = await import(new URL("read-canvas.js", location.href).href);
    await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
    return readCanvas(canvas);
  });
  await example.close();
  return decodeCapture(shot);
}
