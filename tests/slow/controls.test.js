// With any one switch or choice moved, no control that could act is disabled. An enabled one may
// then find nothing to act on in the opening frame, so tests/browser/controls.test.js checks those.
import assert from "node:assert/strict";
import { test } from "node:test";
import { SCENES } from "#gen/params.js";
import "../browser/harness.js";
import { openControls, otherValues } from "../support/controls.js";

for (const [scene, params] of Object.entries(SCENES)) {
  test(`${scene}: a disabled control has a reason, and would change nothing`, async () => {
    const { faults, close } = await openControls(scene);
    const found = [];
    for (const param of params.filter(({ id, kind }) => id === "mode" || kind === "switch" || kind === "choice")) {
      found.push(...(await faults({ [param.id]: otherValues(param, param.default).at(-1) })));
    }
    assert.deepEqual(found.filter((fault) => fault.includes("disabled")), []);
    await close();
  });
}
