// Colours GLSL in the editor, indents wrapped lines, and marks the lines that differ from the original.
import { RangeSetBuilder } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";
import { MOST_CHARACTERS } from "./edits.js";
/** @import { Text } from "@codemirror/state" */

/** Each kind of token, by its class in panel.css. The first to match wins. */
const TOKENS = {
  comment: /\/\/.*|\/\*[^]*?\*\//,
  directive: /#\s*\w+/,
  type: /\b(?:void|bool|u?int|float|[biu]?vec[234]|mat[234](?:x[234])?|[iu]?sampler(?:2D|3D|Cube)\w*)\b/,
  keyword:
    /\b(?:break|case|const|continue|default|discard|do|else|for|highp|if|in|inout|mediump|out|return|struct|switch|uniform|while)\b/,
  number: /(?:\b\d|\.\d)[\w.]*(?:[eE][-+]\d+)?|\b(?:true|false)\b/,
  call: /\b\w+(?=\()/,
};
const TOKEN = new RegExp(Object.values(TOKENS).map(({ source }) => `(${source})`).join("|"), "g");
const MARKS = Object.keys(TOKENS).map((kind) => Decoration.mark({ class: kind }));

/** How much deeper than its first row the rest of a wrapped line begins, in characters. */
const HANG = 3;
const DEEPEST_HANG = 14;

/** @param {Text} doc */
function tokensOf(doc) {
  /** @type {RangeSetBuilder<Decoration>} */
  const marks = new RangeSetBuilder();
  for (const match of doc.sliceString(0, MOST_CHARACTERS).matchAll(TOKEN)) {
    marks.add(match.index, match.index + match[0].length, MARKS[match.slice(1).findIndex(Boolean)]);
  }
  return marks.finish();
}

/** @param {Text} doc @param {Set<string>} original its lines */
function linesOf(doc, original) {
  /** @type {RangeSetBuilder<Decoration>} */
  const marks = new RangeSetBuilder();
  let at = 0;
  for (const line of doc.iterLines()) {
    const style = `--hang: ${Math.min(line.search(/\S|$/) + HANG, DEEPEST_HANG)}ch`;
    marks.add(at, at, Decoration.line({ attributes: { style }, class: original.has(line) ? "" : "changed" }));
    at += line.length + 1;
  }
  return marks.finish();
}

/** @param {string} original */
export function highlighting(original) {
  const lines = new Set(original.split("\n"));
  return [
    EditorView.decorations.compute(["doc"], ({ doc }) => tokensOf(doc)),
    EditorView.decorations.compute(["doc"], ({ doc }) => linesOf(doc, lines)),
  ];
}
