// The lint refuses what Safari gets wrong, in the product's code.
import assert from "node:assert/strict";
import { test } from "node:test";
import { ESLint } from "eslint";
import { ROOT } from "../support/paths.js";

const eslint = new ESLint({ cwd: ROOT });
const messagesFor = async (code, filePath) => (await eslint.lintText(code, { filePath }))[0].messages.map(({ message }) => message);

for (const [code, message] of [
  ["createImageBitmap(new Blob());", /premultiplies/],
  ["window.createImageBitmap(new Blob());", /premultiplies/],
  ["new CSSStyleSheet();", /constructed style sheets/],
  ["document.adoptedStyleSheets = [];", /constructed style sheets/],
  ["new OffscreenCanvas(1, 1);", /does not have it/],
  ["/(?<=a)b/.test('');", /lookbehind/],
]) {
  test(`web/ may not use ${code}`, async () => {
    assert.match((await messagesFor(code, "web/element/example.js")).join(), message);
    assert.deepEqual(await messagesFor(code, "tests/browser/example.js"), []);
  });
}
