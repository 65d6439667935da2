// The frame inspector, in every scene.
import { test } from "node:test";
import { inspectScene } from "../browser/inspecting.js";
import { SCENE_NAMES } from "../support/scenes.js";

for (const scene of SCENE_NAMES) {
  test(`${scene}: it lists the real draws, shows each buffer, and leaves nothing behind`, () => inspectScene(scene));
}
