// What the benchmark's parts share: bundling, its page, and tables.
import { join } from "node:path";
import { build } from "esbuild";
import { generated } from "../../tools/bundle/plugins.js";
import { openPage } from "../support/pages.js";
import { ROOT } from "../support/paths.js";

export const OUT = join(ROOT, "build/bench");
export const PHONE = { width: 844, height: 390 };
export const FRAMES = Number(process.env.FRAMES) || 32;

/** These give `performance.now()` a step of microseconds. */
export const ISOLATED = { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" };

/** Minified and tree-shaken, as a user would ship it. */
export async function bundle(entry) {
  const { outputFiles } = await build({
    entryPoints: [join(ROOT, "tests/bench", entry)],
    bundle: true,
    minify: true,
    write: false,
    format: "esm",
    loader: { ".glsl": "text" },
    define: { TUSI_WASM_BYTES: "{}" },
    plugins: [generated(join(ROOT, "build/release"))],
  });
  return outputFiles[0].text;
}

/** Opens page.js, and returns a function that calls one of its methods. */
export async function openBench(options) {
  const { page, close } = await openPage({
    html: '<!doctype html><script type="module" src="/page.js"></script>',
    headers: ISOLATED,
    files: { "/page.js": await bundle("page.js") },
    folders: { "/bench/": OUT },
    // The driver remarks on the warm-up, whose frames upload and never draw.
    allow: [/CONTEXT_LOST_WEBGL/, /outsideRenderPass queueSerial/],
    ...options,
  });
  const call = (name, ...values) => page.evaluate(([name, values]) => window.bench[name](...values), [name, values]);
  return { page, call, close };
}

export const verdict = (value, most) => `${value <= most ? "met" : "MISSED"}: at most ${most}`;
export const spread = ({ median, low, high, p99 }, digits = 0) => `${median.toFixed(digits)} (${low.toFixed(digits)}–${high.toFixed(digits)}, ${p99.toFixed(digits)})`;

/** Prints a Markdown table's heading, and returns what prints a row. */
export function table(title, columns) {
  const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
  console.log(`\n## ${title}\n`);
  row(...columns);
  row(...columns.map(() => "---"));
  return row;
}
