// How side files, clips and faces are found by name, and the words of each refusal.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { findSideFile, guessClips, orderFaces } from "../../web/load/names.js";
import { Refusal, WORDS } from "../../web/load/refusal.js";
import { ROOT } from "../support/paths.js";

const items = (paths) => paths.map((path) => ({ path }));

test("a side file is found however its name is spelled", () => {
  const cases = [
    ["Textures/colormap.png", ["a.png", "colormap.png"]],
    ["Textures/ColorMap.PNG", ["a.png", "/m/textures/colormap.png"]],
    ["my%20skin.png", ["skin.png", "My Skin.png"]],
    ["my%20skin.png", ["skin.png", "my%20skin.png"]],
    ["100% wool #2.png", ["wool.png", "100% wool #2.png"]],
    ["50%%20grey.png", ["grey.png", "50% grey.png"]],
    ["%EA%B8%B0%EC%82%AC.bin", ["a.bin", "기사.bin".normalize("NFD")]],
    ["C:\\Users\\me\\tex\\skin.png", ["/m/old/skin.png", "/m/tex/skin.png"]],
    ["./skin.png", ["/m/old/skin.png", "/m/skin.png"]],
    ["../shared/skin.png", ["/m/skin.png", "/shared/skin.png"]],
    ["Skin.png", ["/m/skin.png", "/m/Skin.png"]],
  ];
  for (const [uri, paths] of cases) assert.equal(findSideFile(items(paths), "/m/a.gltf", uri)?.path, paths[1], uri);
  assert.equal(findSideFile(items(["/m/myskin.png"]), "/m/a.gltf", "skin.png"), undefined);
});

test("the walk and idle clips are found by name", () => {
  const cases = [
    [["Survey", "Walk", "Run"], 1, 0],
    [["Armature|WalkBackwards", "Armature|Walk", "Armature|Idle_Gun", "Armature|Idle"], 1, 3],
    [["Standard Walk", "Breathing Idle"], 0, 1],
    [["Drunk", "Wrestle", "FastRun", "STAND"], 2, 3],
    [["공격", "걷기", "대기"], 1, 2],
    [["mixamo.com"], 0, -1],
    [[""], 0, -1],
    [["idle"], -1, 0],
    [["Attack", "Death"], -1, -1],
    [[], -1, -1],
  ];
  for (const [names, walk, idle] of cases) assert.deepEqual(guessClips(names), { walk, idle }, names.join());
});

test("a room's faces are ordered by name, or not at all", () => {
  for (const names of ["px nx py ny pz nz", "posx negx posy negy posz negz", "roomRight roomLeft roomTop roomBottom roomFront roomBack"]) {
    const faces = items(names.split(" ").map((name) => `/left/${name}.jpg`));
    assert.deepEqual(orderFaces(faces.toReversed()), faces);
    assert.equal(orderFaces(faces.slice(1)), undefined);
    assert.equal(orderFaces([faces[1], ...faces.slice(1)]), undefined);
  }
});

test("each refusal has words in both languages and a row in the docs, and a name stays text", () => {
  const folder = join(ROOT, "src/model/gltf");
  const sources = readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"));
  const raised = [...sources.join("").matchAll(/gltf_refuse\(reader, "(\w+)"/g)].map(([, code]) => code);
  assert.ok(raised.length > 10);
  const docs = readFileSync(join(ROOT, "docs/loading.md"), "utf8");
  for (const code of [...raised, ...Object.keys(WORDS.en.refusals)]) {
    assert.match(WORDS.ko.refusals[code], /[가-힣]/, code);
    assert.equal(WORDS.ko.refusals[code].includes("{}"), WORDS.en.refusals[code].includes("{}"), code);
    assert.ok(docs.includes(`\`${code}\``), code);
  }
  assert.match(new Refusal("missing", "", "$& {}.png").explain(WORDS.en, "{}.glb").message, /^\{\}\.glb: It needs \$& \{\}\.png\./);
});
