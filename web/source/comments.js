// Keeps one language of a shader's comments. In shaders/effects, English is followed by its Korean.
/** @import { Language } from "../types.js" */

const HANGUL = /\p{Script=Hangul}/u;
/** A run of lines that hold only a comment. */
const BLOCK = /(?:^ *\/\/.*\n)+/gm;
/** Example code and diagrams are indented within their comment, and serve both languages. */
const VERBATIM = /^ *\/\/ {2}/;
const BLANK = /^ *\/\/ *$/;
/** For `make lint`, not for the reader. */
const VARIANTS = /^\/\/ variants:.*\n/gm;

/** @typedef {{kind: Language | "verbatim", lines: string[]}} Paragraph */

/** @param {string} block */
function paragraphsOf(block) {
  /** @type {Paragraph[]} */
  const paragraphs = [];
  /** @type {Paragraph | undefined} */
  let open;
  for (const line of block.trimEnd().split("\n")) {
    if (BLANK.test(line)) {
      open = undefined;
      continue;
    }
    // A line of a Korean paragraph may hold nothing but names.
    const kind = VERBATIM.test(line) ? "verbatim" : HANGUL.test(line) || open?.kind === "ko" ? "ko" : "en";
    if (open?.kind !== kind) paragraphs.push((open = { kind, lines: [] }));
    open.lines.push(line);
  }
  return paragraphs;
}

/** Prose becomes one line, which the editor wraps to its own width. @param {Paragraph} paragraph */
const textOf = ({ kind, lines }) => lines.join("\n").replace(/\n *\/\/ /g, (gap) => (kind === "verbatim" ? gap : " "));

/** The code stays as it is. @param {string} file @param {Language} language */
export function inLanguage(file, language) {
  return file.replace(VARIANTS, "").replace(BLOCK, (block) => {
    const paragraphs = paragraphsOf(block);
    const wanted = paragraphs.some(({ kind }) => kind === language) ? language : "en";
    const kept = paragraphs.filter(({ kind }) => kind === wanted || kind === "verbatim");
    const indent = block.slice(0, block.indexOf("//"));
    return `${kept.map(textOf).join(`\n${indent}//\n`)}\n`;
  });
}
