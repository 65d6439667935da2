// occluder.glsl, unchanged, in a three.js material: the same checks as the C host, and the example.
import assert from "node:assert/strict";
import { test } from "node:test";
import { find } from "../support/pixels.js";
import { checkOccluder } from "./checks/occluder.js";
import { openRig, shootExample } from "./three/pages.js";

checkOccluder(await openRig("occluder"));

test("the example shows its yellow hero through a wall", async () => {
  const picture = await shootExample("occluder");
  assert.ok(find(picture, ([r, g, b]) => r > 70 && g > 60 && b < r / 2.5).count > 30);
});
