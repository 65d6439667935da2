// Every C and GLSL name of 0.1.0 is still there, and can be called as it was.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { GLSL, compile } from "./library.js";

test("the C functions, fields and constants", () => {
  assert.equal(spawnSync(join(compile("api.c"), "host")).status, 0);
});

/** A function that takes the same parameters, passes them on and returns the result. */
function callerOf(signature) {
  const [, result, name, parameters] = /^(\w+) (\w+)\((.*)\)$/.exec(signature);
  const names = parameters.match(/\w+(?=(\[\d+\])?(,|$))/g) ?? [];
  return `${result} old_${name}(${parameters}) { ${result === "void" ? "" : "return"} ${name}(${names}); }`;
}

const [, ...sections] = readFileSync(join(import.meta.dirname, "glsl.txt"), "utf8").trim().split("\n\n");
for (const [file, ...signatures] of sections.map((section) => section.split("\n"))) {
  test(`the functions of ${file}`, () => {
    const preamble = "#version 300 es\nprecision highp float;\nprecision highp int;";
    const input = [preamble, readFileSync(join(GLSL, file), "utf8"), ...signatures.map(callerOf), "void main() {}"].join("\n");
    const { status, stdout, error } = spawnSync("glslangValidator", ["--stdin", "-S", "frag"], { input, encoding: "utf8" });
    assert.equal(status, 0, error ?? stdout);
  });
}
