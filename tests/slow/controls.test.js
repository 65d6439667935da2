// As tests/browser/controls.test.js, with each switch and choice moved first.
import assert from "node:assert/strict";
import { test } from "node:test";
import { SCENES } from "#gen/params.js";
import "../browser/harness.js";
import { openControls, otherValues } from "../support/controls.js";

for (const [scene, params] of Object.entries(SCENES)) {
  test(`${scene}: every control acts, whichever other has been moved`, async () => {
    const { faults, close } = await openControls(scene);
    const found = [];
    for (const param of params.filter(({ id, kind }) => id === "mode" || kind === "switch" || kind === "choice")) {
      found.push(...(await faults({ [param.id]: otherValues(param, param.default).at(-1) })));
    }
    assert.deepEqual(found, []);
    await close();
  });
}
