// `make known-values`: redraws what the Benchmark page's self-check compares with. Run it after
// changing how a scene looks, once the pictures have been seen to be right.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { closeAll, openPage } from "../tests/support/pages.js";
import { ROOT } from "../tests/support/paths.js";
import { generated } from "./bundle/plugins.js";

const { outputFiles } = await build({
  entryPoints: [join(ROOT, "web/bench/samples.js")],
  bundle: true,
  write: false,
  format: "esm",
  define: { TUSI_WASM_BYTES: "{}" },
  plugins: [generated(process.argv[2])],
});

try {
  const { page } = await openPage({ html: "<!doctype html>", files: { "/samples.js": outputFiles[0].text } });
  const known = await page.evaluate(async (path) => {
    const encode = (/** @type {number[]} */ cells) => btoa(String.fromCharCode(...cells));
    const entries = [];
    for await (const { name, cells, error } of (await import(path)).drawSamples()) {
      if (error) throw error;
      entries.push([name, { without: encode(cells.without), with: encode(cells.with) }]);
    }
    return Object.fromEntries(entries);
  }, "/samples.js");
  writeFileSync(join(ROOT, "web/bench/known.json"), `${JSON.stringify(known, null, 2)}\n`);
} finally {
  await closeAll();
}
