// Every picture slot, and other people's models, in the browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { diff, find } from "../browser/harness.js";
import { isGreen, load, openScene, twoColors } from "../browser/shots.js";
import { mannequin } from "../gltf/mannequin.js";
import { SAMPLES, SAMPLE_NAMES, needing } from "../gltf/samples.js";

for (const [scene, slot, size, values] of [
  ["occluder", "wall"],
  ["occluder", "floor"],
  ["outline", "wall"],
  ["cloak", "wall"],
  ["cloak", "mural"],
  ["interior", "facade"],
  ["interior", "room", [384, 64], { facade: false, "rooms-lit": 1 }],
  ["game", "facade"],
]) {
  test(`${scene}: a picture replaces the ${slot}`, async () => {
    const view = await openScene(scene);
    const before = find(await view.shot(0, values), isGreen).share;
    await load(view, slot, await twoColors(view.page, "#00ff00", "#00ff00", size));
    assert.ok(find(await view.shot(0, values), isGreen).share > before + 0.04);
    await view.close();
  });
}

for (const name of ["mannequin.glb", ...SAMPLE_NAMES]) {
  test(`${name} loads and moves`, name === "mannequin.glb" ? {} : needing(name), async () => {
    const files = { "/models/mannequin.glb": mannequin().glb() };
    const view = await openScene("cloak", { files, folders: { "/models/": SAMPLES }, attrs: { cloak: "off" } });
    const knight = await view.shot(0);
    assert.ok((await load(view, "hero", `/models/${name}`)).walk !== null || name === "RiggedFigure.glb");
    const first = await view.shot(0);
    assert.ok(diff(first, knight, { tolerance: 20 }).count > 1000);
    assert.ok(diff(first, await view.shot(0.3), { tolerance: 20 }).count > 500);
    await view.close();
  });
}
