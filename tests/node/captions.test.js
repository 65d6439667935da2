// Captions and labels say what the picture shows, in a language of their own.
import assert from "node:assert/strict";
import { test } from "node:test";
import { SCENES } from "#gen/params.js";
import { asShown, reasonsFor } from "../../web/element/reasons.js";
import { loadTexts } from "../../web/element/words.js";
import { WORDS as INSPECTOR } from "../../web/inspect/words.js";
import { readProse } from "../../web/page/prose.js";

const valuesOf = (scene, changes) => ({ ...Object.fromEntries(SCENES[scene].map((row) => [row.id, row.default])), ...changes });
const wordsOf = async (scene, language = "en") => (await loadTexts(scene, language)).words;
const CHASED = { phase: "playing", pursuers: 1, potions: 0, auto: true };

test("a caption follows the effect, the halves, the potions and the clock", async () => {
  for (const [scene, state, changes, paused, expected] of [
    ["cloak", { phase: "cloaked" }, { effect: false }, false, "Effect off: plain armour"],
    ["cloak", { phase: "cloaked" }, { effect: false, split: true }, false, "Cloaked"],
    ["cloak", { phase: "cloaked" }, { effect: false, wipe: true }, false, "Cloaked"],
    ["occluder", { mode: 2, occluders: 1 }, { mode: 0, split: true }, false, "Left: Off · Right: Open · 1 wall in the way"],
    ["interior", { roomCount: 9, buildings: 2 }, { effect: false }, false, "19:00 · 9 flat pictures on 2 boxes"],
    ["outline", { selected: ["key"] }, { effect: false }, false, "Effect off · Selected: Key"],
    ["game", CHASED, {}, false, "Seen! Run · playing itself"],
    ["game", { ...CHASED, potions: 1 }, {}, true, "Seen! Run, or drink a potion"],
    ["game", { ...CHASED, cloaked: 3 }, { cloaks: false }, true, "Safe from the sentries for 3 s"],
  ]) {
    assert.equal((await wordsOf(scene)).caption(state, asShown(valuesOf(scene, changes)), paused), expected);
  }
});

test("each half is headed by what is in it", async () => {
  assert.deepEqual((await wordsOf("interior")).halves({ "building-view": "modelled" }), ["Really modelled", "One flat quad"]);
  assert.deepEqual((await wordsOf("queues")).halves({ "draw-order": "submitted" }), ["As submitted", "Also as submitted"]);
});

test("the inspector counts in words", () => {
  assert.equal(INSPECTOR.en.size(1, 1), "1 instance, 1 triangle");
  assert.equal(INSPECTOR.en.size(2, 1200), "2 instances, 1,200 triangles");
});

/** Every text in a table of words. Its functions are given a number. */
function textsIn(words) {
  if (typeof words === "function") return [words(1, 1)];
  return typeof words === "string" ? [words] : Object.values(words).flatMap(textsIn);
}

for (const [scene, params] of Object.entries(SCENES)) {
  test(`${scene}: the Korean has no English in it, and every reason has words`, async () => {
    const texts = await loadTexts(scene, "ko");
    const { figures, check } = (await import(`../../web/scenes/${scene}/chapter.js`)).default;
    const reasons = params.flatMap(({ id, min, choices }) =>
      (choices ?? [min ?? false, true]).map((value) => reasonsFor(texts, valuesOf(scene, { [id]: value }), { played: true })),
    );
    const words = { ...texts.words, caption: "", halves: texts.words.halves(valuesOf(scene)) };
    const prose = figures.flatMap(({ ko }) => ko.flatMap(readProse).map(({ text }) => text));
    const slots = figures.flatMap((figure) => Object.values(figure.slots ?? {}).map(({ ko }) => ko));
    const all = textsIn([texts.ui, words, reasons, INSPECTOR.ko, check.ko, prose, slots]);
    // Capitals are abbreviations, such as UI, and placeholders.
    assert.deepEqual(all.filter((text) => /[a-z]/.test(text)), []);
  });

  test(`${scene}: each of the guide's figures that moves can be paused`, async () => {
    const { figures } = (await import(`../../web/scenes/${scene}/chapter.js`)).default;
    const moving = figures.filter(({ attributes }) => !("paused" in attributes));
    assert.deepEqual(moving.filter(({ attributes }) => !attributes.controls.split(" ").includes("time")), []);
  });
}
