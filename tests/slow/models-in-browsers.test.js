// A model with everything at once, in Firefox and WebKit: Draco, KTX2, maps, morph targets and the cloak.
import assert from "node:assert/strict";
import { test } from "node:test";
import { png } from "../gltf/builder.js";
import { ktx2, ktx2Texture, withDraco, withMeshopt } from "../gltf/compress.js";
import { BODY, made } from "../gltf/models.js";
import { BROWSERS, reportFrom } from "./other-browsers.js";

/** A black box whose upper half glows green. It is three times as wide at first as after a second. */
const glowing = () =>
  made((file) => {
    const face = ktx2Texture(file, ktx2(16, (_, v) => [0, v < 0.5 ? 255 : 0, 0]));
    const maps = { emissiveTexture: { index: face }, normalTexture: { index: file.texture(png(1, 1, () => [150, 128, 250])) } };
    const material = file.material({ baseColorFactor: [0, 0, 0, 1] }, { ...maps, emissiveFactor: [1, 1, 1] });
    const targets = [{ POSITION: file.accessor(BODY.POSITION.map(([x]) => [2 * x, 0, 0]), 3) }];
    file.clip("Idle", [[file.show(file.primitive(BODY, { material, targets })), "weights", [0.5, 1, 9], [[1], [0], [0]]]]);
  });

/** Runs in the page. Gives the box around the green pixels of each file, at each of three moments. */
async function measure(inbox) {
  const report = { boxes: {} };
  try {
    await customElements.whenDefined("tusi-view");
    const view = document.querySelector("tusi-view");
    for (const name of ["draco", "meshopt"]) {
      await view.load("hero", `/${name}.glb`);
      report.boxes[name] = [];
      for (const [seconds, cloak] of [[2, "off"], [0.05, "off"], [0.05, "auto"]]) {
        view.set({ cloak });
        await view.seek(seconds);
        const { width, data } = await view.capture();
        const green = [...Array(data.length / 4).keys()].filter((i) => data[4 * i + 1] > 200 && data[4 * i] < 60 && data[4 * i + 2] < 60);
        const span = (values) => Math.max(...values) - Math.min(...values) + 1;
        report.boxes[name].push({ width: span(green.map((i) => i % width)), height: span(green.map((i) => Math.floor(i / width))) / view.state.subject.height });
      }
    }
    report.failed = view.state.failed ?? [];
  } catch (error) {
    report.error = `${error}\n${error.stack}`;
  }
  await fetch(inbox, { method: "POST", mode: "no-cors", body: JSON.stringify(report) });
}

const pageFor = (inbox) => `<!doctype html><script type="module" src="/tusi.js"></script>
  <tusi-view scene="cloak" walk="off" dust="off" scale="1" paused style="width: 320px"></tusi-view>
  <script type="module">(${measure})(${JSON.stringify(inbox)})</script>`;

for (const [browser, open] of Object.entries(BROWSERS)) {
  test(`${browser} unpacks a model, and draws its maps and morph targets`, async () => {
    // Draco's sequential encoding keeps the vertices in the order of the morph target's.
    const files = { "/draco.glb": (await withDraco(glowing(), { sequential: true })).glb(), "/meshopt.glb": (await withMeshopt(glowing())).glb() };
    const { error, failed, boxes } = await reportFrom(open, pageFor, files);
    assert.deepEqual([error, failed], [undefined, []]);
    for (const [narrow, wide, cloaking] of Object.values(boxes)) {
      const likeness = [wide.width / narrow.width / 3, wide.height / 0.5, cloaking.width / wide.width];
      assert.ok(likeness.every((ratio) => Math.abs(ratio - 1) < 0.2), JSON.stringify(boxes));
    }
  });
}
