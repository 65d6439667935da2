// dist/three.js with its types, the readable GLSL, and the example game.
import { cpSync, readFileSync, readdirSync } from "node:fs";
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

/**
 * Makes one import of three.js out of each file's own.
 * @type {import("esbuild").Plugin}
 */
const oneImport = {
  name: "one-import",
  setup(plugin) {
    const sources = readdirSync("web/three", { recursive: true, encoding: "utf8" })
      .filter((path) => path.endsWith(".js"))
      .map((path) => readFileSync(`web/three/${path}`, "utf8"));
    const lists = [...sources.join("\n").matchAll(/^import \{([^}]*)\} from "three"/gm)];
    const names = new Set(lists.flatMap((list) => list[1].match(/\w+/g) ?? []));
    plugin.onResolve({ filter: /^three$/ }, ({ path, namespace }) =>
      namespace === "file" ? { path, namespace: "names" } : { path, external: true },
    );
    plugin.onLoad({ filter: /./, namespace: "names" }, () => ({ contents: `export { ${[...names].sort()} } from "three";` }));
  },
};

/** @param {import("esbuild").BuildOptions} options @param {string} out */
export async function bundleThree(options, out) {
  await build({
    ...options,
    entryPoints: ["web/three/index.js"],
    format: "esm",
    outfile: `${out}/three.js`,
    plugins: [...(options.plugins ?? []), oneImport, ...(options.minify ? [tightGlsl] : [])],
  });
  cpSync("web/three/three.d.ts", `${out}/three.d.ts`);
  cpSync("shaders/effects", `${out}/glsl`, { recursive: true });

  await build({
    ...options,
    entryPoints: ["examples/three/main.js"],
    format: "esm",
    alias: { "tusi/three": `./${out}/three.js` },
    outdir: `${out}/examples/three`,
  });
  cpSync("examples/three/index.html", `${out}/examples/three/index.html`);
}
