import { test } from "node:test";
import { SCENES } from "#gen/params.js";
import { loseContexts } from "../browser/endurance.js";

for (const scene of Object.keys(SCENES)) {
  test(`${scene}: 20 lost contexts bring the same picture back`, () => loseContexts(scene, 20));
}
