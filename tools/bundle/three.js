// dist/three.js with its types, the readable GLSL, and the example game.
import { cpSync, readFileSync } from "node:fs";
import { build } from "esbuild";

/**
 * Drops the indentation of each template literal that is marked as GLSL, which a minifier must keep.
 * @type {import("esbuild").Plugin}
 */
const tightGlsl = {
  name: "tight-glsl",
  setup(plugin) {
    plugin.onLoad({ filter: /web\/three\/.*\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(/\/\* glsl \*\/ `[^`]*`/g, (text) =>
        text.replace(/\n +/g, "\n").replace(/ (?=[-+*/=<>?:{|&])(?!\/? ?glsl|\*\/|<\w)|(?<=[-+*/=<>?:,|&]) (?!glsl|`)/g, ""),
      ),
    }));
  },
};

/** @param {import("esbuild").BuildOptions} options @param {string} out */
export async function bundleThree(options, out) {
  await build({
    ...options,
    entryPoints: ["web/three/index.js"],
    format: "esm",
    external: ["three"],
    outfile: `${out}/three.js`,
    plugins: [...(options.plugins ?? []), ...(options.minify ? [tightGlsl] : [])],
  });
  cpSync("web/three/three.d.ts", `${out}/three.d.ts`);
  cpSync("shaders/effects", `${out}/glsl`, { recursive: true });
}
