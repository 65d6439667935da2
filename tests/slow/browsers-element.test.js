// What the element leaves to the browser, in Firefox and WebKit: decoding, layout, other documents.
import assert from "node:assert/strict";
import { before, describe, test } from "node:test";
import { isGreen } from "../browser/shots.js";
import { png } from "../gltf/builder.js";
import { block } from "../gltf/models.js";
import { decodeCapture, encodeCapture } from "../support/pages.js";
import { find, grow } from "../support/pixels.js";
import { BROWSERS, reportFrom } from "./other-browsers.js";

const clearGreen = (file) =>
  file.material({ baseColorTexture: { index: file.texture(png(2, 2, () => [0, 255, 0, 0])) }, metallicFactor: 0 });
const FILES = { "/box.glb": Buffer.from(block(clearGreen).glb()) };

/** Runs in the page. */
async function explore(encode) {
  const view = document.querySelector("tusi-view");
  await view.load("hero", "/box.glb");
  const report = { picture: await encode(view), subject: view.state.subject, widths: [] };
  for (const css of ["zoom: 1.5", "transform: rotate(30deg) scale(0.5)", ""]) {
    view.style.cssText = `width: 160px; ${css}`;
    report.widths.push((await view.capture()).width);
  }
  const quirks = document.querySelector("iframe").contentDocument;
  quirks.write("<body>");
  quirks.close();
  quirks.body.append(view);
  report.mode = quirks.compatMode;
  report.heights = [];
  for (const css of ["", "height: 50px", "display: inline-block"]) {
    view.style.cssText = `width: 160px; ${css}`;
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    report.heights.push(view.shadowRoot.querySelector("[part=picture]").offsetHeight);
  }
  report.moved = await encode(view);
  return report;
}

const pageFor = (address) => `<!doctype html><iframe height="400"></iframe>
  <tusi-view scene="cloak" cloak="off" walk="off" time="1" paused scale="1" style="width: 160px"></tusi-view>
  <script type="module">
    import "/tusi.js";
    const report = await (${explore})(${encodeCapture}).catch((error) => ({ error: String(error) }));
    await fetch("${address}", { method: "POST", mode: "no-cors", body: JSON.stringify(report) });
  </script>`;

for (const [name, open] of Object.entries(BROWSERS)) {
  describe(name, () => {
    let report;
    before(async () => {
      report = await reportFrom(open, pageFor, FILES);
      assert.equal(report.error, undefined);
    });

    test("an opaque material shows the colour under alpha 0", () => {
      assert.ok(find(decodeCapture(report.picture), isGreen, grow(report.subject, -4)).share > 0.9);
    });

    test("the resolution follows zoom and transforms", () => assert.deepEqual(report.widths, [240, 80, 160]));

    test("moved into a document with no doctype, it keeps its proportions and its picture", () => {
      assert.deepEqual([report.mode, report.heights], ["BackCompat", [90, 50, 90]]);
      assert.ok(report.moved.base64 === report.picture.base64);
    });
  });
}
