// The licences of everything that is compiled into dist/.
import { readFileSync } from "node:fs";

const TOOLS = process.env.TUSI_TOOLS || ".tools";

/** CodeMirror, and what it depends on. */
const EDITOR_PACKAGES = [
  ...["view", "state", "commands", "language"].map((name) => `@codemirror/${name}`),
  ...["common", "highlight"].map((name) => `@lezer/${name}`),
  ...["@marijn/find-cluster-break", "crelt", "style-mod", "w3c-keyname"],
];
const APACHE = "Under the Apache License 2.0, which follows below.";
const ZSTANDARD = "Copyright (c) Meta Platforms, Inc. and affiliates. Under the BSD licence at https://github.com/facebook/zstd/blob/dev/LICENSE.";

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8").trim();

export function notices() {
  const cgltf = read(`${TOOLS}/cgltf-1.14/cgltf.h`);
  const texts = {
    Tusi: read("LICENSE"),
    "SDL 2.32.4, built with parts left out": read(`${TOOLS}/sdl-2.32.4/LICENSE.txt`),
    "cglm 0.9.6": read(`${TOOLS}/cglm-0.9.6/LICENSE`),
    "cgltf 1.14": cgltf.slice(cgltf.lastIndexOf("/* cgltf is distributed")),
    "jsmn, inside cgltf": /\/\*\s*\* -- jsmn\.h start --[^]*?\*\//.exec(cgltf)?.[0],
    "Emscripten 4.0.9": read(`${TOOLS}/emcc-4.0.9/LICENSE`),
    "musl, Emscripten's C library": read(`${TOOLS}/emcc-4.0.9/COPYRIGHT`),
    ...Object.fromEntries(
      EDITOR_PACKAGES.map((name) => [`${name}, in the Source panel`, read(`node_modules/${name}/LICENSE`)]),
    ),
    "meshoptimizer's decoder": read("node_modules/meshoptimizer/LICENSE.md"),
    "Draco's decoder, by the Draco Authors (Google)": APACHE,
    "The Basis Universal transcoder, by Binomial LLC, with its script changed to need no eval": APACHE,
    "Zstandard's decoder, inside that transcoder": ZSTANDARD,
    // Neither package holds a copy of it.
    "Apache License 2.0": read("node_modules/gltf-validator/LICENSE"),
    "three.js, in examples/three only": read("node_modules/three/LICENSE"),
  };
  return Object.entries(texts)
    .map(([name, text]) => `${name}\n${"=".repeat(name.length)}\n\n${text}\n`)
    .join("\n\n");
}
