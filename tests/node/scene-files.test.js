// Each scene's files under web/ agree with its params.def and with the effects' headers.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { MOMENTS, SCENES } from "#gen/params.js";
import { ELEMENT_DOCS, withParameterTables } from "../../tools/parameter-tables.js";
import { OPTIONS, timeReader } from "../../web/element/attributes.js";
import { parseValue } from "../../web/element/values.js";
import { loadTexts, wordsFor } from "../../web/element/words.js";
import { readProse } from "../../web/page/prose.js";
import { cFor } from "../../web/page/snippets.js";
import { ROOT } from "../support/paths.js";

const HANGUL = /[가-힣]/;

/** The defaults, then each parameter in turn at each of its ends or choices. */
function valueSets(params) {
  const defaults = Object.fromEntries(params.map((param) => [param.id, param.default]));
  const ends = ({ kind, min, max, choices }) =>
    ({ number: [min, max], switch: [false, true], color: ["#000000", "#ffffff"] })[kind] ?? choices;
  return [defaults, ...params.flatMap((row) => ends(row).map((end) => ({ ...defaults, [row.id]: end })))];
}

function compile(snippets) {
  const headers = new Set(snippets.join("").match(/#include ".*"/g));
  const functions = snippets.map((body, index) => `void tune${index}(void) {\n${body}}`);
  const flags = "-std=c11 -pedantic -Wconversion -Werror -fsyntax-only -Isrc/effects -Isrc/render";
  const input = [...headers, ...functions].join("\n");
  return spawnSync("cc", [...flags.split(" "), "-xc", "-"], { cwd: ROOT, input, encoding: "utf8" });
}

for (const [scene, params] of Object.entries(SCENES)) {
  const ids = params.map(({ id }) => id);

  test(`${scene}: Copy as C compiles, and follows the values`, async () => {
    const { presentation } = await loadTexts(scene, "en");
    const snippets = [...new Set(valueSets(params).map((values) => cFor(presentation.c(values))))];
    assert.ok(snippets.length > 1);
    assert.match(snippets[0], /= tusi_\w+_defaults\(\);/);
    const { status, stderr } = compile(snippets);
    assert.equal(status, 0, stderr);
  });

  test(`${scene}: every control has words in both languages`, async () => {
    for (const language of ["en", "ko"]) {
      const texts = await loadTexts(scene, language);
      const { title, summary, description, help, how, look } = texts.words;
      for (const text of [title, summary, description, help, ...how, ...look]) {
        assert.equal(HANGUL.test(text), language === "ko", text);
      }
      for (const { id, choices = [] } of params) {
        const words = wordsFor(texts, id);
        assert.notEqual(words.label, id, `${id} has no label in ${language}`);
        assert.deepEqual(Object.keys(words.choices ?? {}).sort(), [...choices].sort(), id);
      }
      for (const id of texts.presentation.primary) assert.ok(ids.includes(id), id);
    }
  });

  test(`${scene}: it has three moments or more, on the scrubber and named in both languages`, async () => {
    const moments = Object.entries(MOMENTS[scene]);
    assert.ok(moments.length >= 3);
    for (const language of ["en", "ko"]) {
      const { words, presentation } = await loadTexts(scene, language);
      assert.deepEqual(Object.keys(words.moments).sort(), Object.keys(MOMENTS[scene]).sort());
      for (const [id, seconds] of moments) {
        assert.ok(seconds <= presentation.duration && seconds === Number(seconds.toFixed(1)), `${id} is off the scrubber's steps`);
      }
    }
  });

  test(`${scene}: the guide's chapter uses real parameters and moments, and the same links in both languages`, async () => {
    const { figures, check, tune } = (await import(`../../web/scenes/${scene}/chapter.js`)).default;
    assert.ok(figures.length && check.en.length && Object.keys(tune).length);
    assert.equal(check.ko.length, check.en.length);
    for (const id of Object.keys(tune)) assert.ok(ids.includes(id), id);
    const linksIn = ([, paragraph]) => readProse(paragraph).flatMap(({ query }) => query ?? []).sort();
    for (const { en, ko } of figures) assert.deepEqual(linksIn(ko), linksIn(en));
    const linked = figures.flatMap(({ en }) => linksIn(en)).flatMap((query) => [...new URLSearchParams(query)]);
    for (const [name, text] of [...linked, ...figures.flatMap(({ attributes }) => Object.entries(attributes))]) {
      if (name === "time") assert.notEqual(timeReader(scene)[0](text), undefined, text);
      const param = params.find(({ id }) => id === name);
      assert.ok(param ? parseValue(param, text) !== undefined : OPTIONS.includes(name), name);
    }
  });
}

test("Copy as C writes the tuned values", async () => {
  const { presentation } = await loadTexts("occluder", "en");
  const values = { ...valueSets(SCENES.occluder)[0], mode: 1, silhouette: 1, radius: 0.3 };
  const code = cFor(presentation.c({ ...values, dither: "blue-noise" }));
  for (const line of ["mode = 1", "silhouette = 1.0f", "radius = 0.3f", "dither = TUSI_DITHER_BLUE_NOISE"]) {
    assert.ok(code.includes(`\noccluder.${line};\n`), code);
  }
  assert.match(cFor([{ name: "a", fields: { b: "#ff8000" } }]), /\[0\] = 1.0f;\n.*0.215861f;\n.*0.0f;/);
  assert.notEqual(compile([code.replace("radius", "width")]).status, 0);
});

test("the reference lists today's parameters", async () => {
  const docs = readFileSync(ELEMENT_DOCS, "utf8");
  assert.equal(docs, await withParameterTables(docs), "Run: node tools/parameter-tables.js");
});
