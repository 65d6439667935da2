// The decoders of compressed models, as their makers built them. Draco's and Basis Universal's come
// as scripts for Node or a <script> tag, so they are made into modules here.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";

const BASIS = "node_modules/three/examples/jsm/libs/basis";

/**
 * Each is imported as "#decoders/NAME". `edits` are made to its script, and each must find its text.
 * @type {Record<string, {script: string, wasm: string, edits: [string | RegExp, string][]}>}
 */
export const DECODERS = {
  draco: {
    script: "node_modules/draco3dgltf/draco_decoder_gltf_nodejs.js",
    wasm: "node_modules/draco3dgltf/draco_decoder_gltf.wasm",
    edits: [
      ["$jscomp.getGlobal(this)", "globalThis"],
      [/typeof exports==="object"&&typeof module.*\s*$/, "export default DracoDecoderModule;"],
    ],
  },
  // Binomial publishes no package. three.js ships Binomial's own build.
  basis: {
    script: `${BASIS}/basis_transcoder.js`,
    wasm: `${BASIS}/basis_transcoder.wasm`,
    edits: [
      [
        "newFunc(Function,args)(...closureArgs)",
        "callIntoWasm(argTypes,isClassMethodFunc,cppInvokerFunc,cppTargetFunc,needsDestructorStack&&runDestructors)",
      ],
      ["newFunc(Function,params)(...args)", "callOutOfWasm(types,retType,kind,emval_returnValue)"],
      [
        /if \(typeof exports === 'object'[^]*$/,
        `import { callIntoWasm, callOutOfWasm } from "./tools/bundle/embind-calls.js"; export default BASIS;`,
      ],
    ],
  },
};

/** @param {string} name */
function asModule(name) {
  const { script, edits } = DECODERS[name];
  let text = readFileSync(script, "utf8").replace(/\brequire\("[\w:]+"\)/g, "undefined");
  for (const [before, after] of edits) {
    const edited = text.replace(before, after);
    if (edited === text) throw new Error(`${script} has changed: it no longer has ${before}`);
    text = edited;
  }
  return text;
}

/**
 * @param {"beside" | "inside" | "none"} where each wasm is a file beside the scripts, or is imported
 *   as JavaScript; or else the build has no decoders
 * @returns {import("esbuild").Plugin}
 */
export const decoders = (where) => ({
  name: "decoders",
  setup(build) {
    if (where === "none") {
      build.onLoad({ filter: /web\/load\/decoders\/index\.js$/ }, () => ({ contents: "export const DECODERS = {};" }));
    }
    build.onResolve({ filter: /^#decoders\// }, ({ path }) => ({ path: path.split("/")[1], namespace: "decoder" }));
    build.onLoad({ filter: /./, namespace: "decoder" }, ({ path: name }) => {
      const response =
        where === "inside"
          ? `new Response((await import("./${DECODERS[name].wasm}")).default)`
          : `fetch(new URL("${name}.wasm", import.meta.url))`;
      return { resolveDir: resolve("."), contents: `${asModule(name)}\nexport const wasmResponse = async () => ${response};` };
    });
  },
});
