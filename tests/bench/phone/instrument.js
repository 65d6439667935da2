// Rewrites a program so that it outputs how much work it did, for shading.js to add up.
import { loopsOf, marked, preprocess } from "./loops.js";

const MAIN = /\bvoid\s+main\b/;
const OUTPUT = /(?<=(?:[;}]|^#.*\n)\s*)(?:layout\s*\([^)]*\)\s*)?out\b/gm;
const numbered = (length, text) => Array.from({ length }, (_, i) => text(i));

/** Declarations may not come before #version and #extension. */
const declare = (text, declarations) => text.replace(/^(\s*#.*\n)*/, (head) => `${head}${declarations.join("")}\n`);

/** Each loop's rounds become a varying, which transform feedback records after the position. */
function countingVertex(text, loops) {
  const names = numbered(loops.length, (i) => `counted_rounds${i}`);
  const body = marked(text, loops, (i) => `${names[i]} += 1.0;`).replace(MAIN, "void counted_main");
  const main = `void main() { ${names.map((name) => `${name} = 0.0;`).join("")} counted_main(); }`;
  return { vertex: declare(body, names.map((name) => `out highp float ${name};`)) + main, recorded: ["gl_Position", ...names] };
}

/**
 * The outputs become 1 and each loop's rounds. With `counted_discards` on, only the fragments that
 * the shader discards are kept, and otherwise only the rest.
 */
function countingFragment(text, loops) {
  const counts = ["1.0", ...numbered(loops.length, (i) => `counted_rounds${i}`)];
  const outputs = Math.ceil(counts.length / 4);
  const body = marked(text, loops, (i) => `if (!counted_gone) ${counts[i + 1]} += 1.0;`)
    .replace(MAIN, "void counted_main")
    .replace(OUTPUT, "")
    .replace(/\bdiscard\b/g, "counted_gone = true")
    .replace(/\bgl_FragCoord\b/g, "counted_at");
  const declarations = [
    "uniform bool counted_discards; uniform highp float counted_stride; bool counted_gone = false; highp vec4 counted_at;",
    `layout(location = 0) out highp vec4 counted[${outputs}];`,
    ...counts.slice(1).map((name) => `highp float ${name} = 0.0;`),
  ];
  const main = `void main() {
    counted_at = vec4(gl_FragCoord.xy * counted_stride, gl_FragCoord.zw);
    counted_main();
    if (counted_gone != counted_discards) discard;
    ${numbered(outputs, (i) => `counted[${i}] = vec4(${numbered(4, (k) => counts[4 * i + k] ?? "0.0")});`).join("")}
  }`;
  return { fragment: declare(body, declarations) + main, outputs, discards: /\bdiscard\b/.test(text), setsDepth: /\bgl_FragDepth\b/.test(text) };
}

/** A program's stages, preprocessed, each with its loops. */
export function stagesOf({ vertex, fragment }) {
  const stage = (text) => ({ text, loops: loopsOf(text) });
  return { vertex: stage(preprocess(vertex, "vert")), fragment: stage(preprocess(fragment, "frag")) };
}

export const instrument = ({ vertex, fragment }) => ({
  ...countingVertex(vertex.text, vertex.loops),
  ...countingFragment(fragment.text, fragment.loops),
  fragmentLoops: fragment.loops.length,
});
