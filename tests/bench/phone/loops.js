// Finds the loops in a shader's text, whatever the shader, and rewrites them.
import { execFileSync } from "node:child_process";

/** The text without comments, macros or the branches of #if that are not taken. */
export function preprocess(source, stage) {
  const text = execFileSync("glslangValidator", ["-E", "--stdin", "-S", stage], { input: source, encoding: "utf8" });
  return text.replace(/^#(line|pragma).*/gm, "").replace(/\n\s*\n/g, "\n").trimStart();
}

/** Just past the bracket that closes the first one at or after `at`. */
function closing(text, at) {
  for (let depth = 0; ; at++) {
    if ("({".includes(text[at])) depth++;
    if (")}".includes(text[at]) && !--depth) return at + 1;
  }
}

function statementEnd(text, at) {
  const [head, word] = text.slice(at).match(/^\s*(\{|\w*)/);
  if (word === "{") return closing(text, at);
  if (word === "do") return text.indexOf(";", statementEnd(text, at + head.length)) + 1;
  if (!["if", "for", "while", "switch"].includes(word)) return text.indexOf(";", at) + 1;
  const end = statementEnd(text, closing(text, at));
  const otherwise = word === "if" && text.slice(end).match(/^\s*else\b/);
  return otherwise ? statementEnd(text, end + otherwise[0].length) : end;
}

const inside = (text, at) => text.slice(text.indexOf("(", at) + 1, closing(text, at) - 1);

function everyLoop(text) {
  const loops = [];
  for (const { 0: word, index: start } of text.matchAll(/\b(for|while|do)\b/g)) {
    if (loops.some(({ isDo, body }) => isDo && body[1] <= start && !text.slice(body[1], start).trim())) continue;
    const isDo = word === "do";
    const from = isDo ? start + word.length : closing(text, start);
    const body = [from, statementEnd(text, from)];
    const header = inside(text, isDo ? body[1] : start);
    const [, condition, step = ""] = word === "for" ? header.split(";") : ["", header];
    loops.push({ isDo, start, end: statementEnd(text, start), body, condition: condition.trim() || "true", step });
  }
  return loops;
}

/**
 * The loops that main() reaches, inner ones first. Compilers inline every call, so each loop has a
 * number of `copies`, and `inner` lists those that one of its rounds runs directly, once for each call.
 */
export function loopsOf(text) {
  const loops = everyLoop(text);
  const functions = [...text.matchAll(/\b(?!(?:if|for|while|switch)\b)(\w+)\s*\(([^(){};]*)\)\s*(?=\{)/g)].map((match) => {
    const start = match.index + match[0].length;
    return { name: match[1], arity: arityOf(match[2]), body: [start, closing(text, start)] };
  });
  function outermostIn([from, to]) {
    const found = [];
    let skipTo = 0;
    for (const { 1: name, index } of text.slice(from, to).matchAll(/\b(do\b|\w+(?=\s*\())/g)) {
      const at = from + index;
      if (at < skipTo) continue;
      const loop = loops.find(({ start }) => start === at);
      // Overloads are told apart by their number of parameters alone.
      const others = functions.filter(({ body }) => at < body[0] || at >= body[1]);
      const callee = others.find((it) => it.name === name && it.arity === arityOf(inside(text, at)));
      if (loop) skipTo = loop.end;
      found.push(...(loop ? [loop] : callee ? outermostIn(callee.body) : []));
    }
    return found;
  }
  const reached = new Set();
  function visit(loop) {
    loop.copies = (loop.copies ?? 0) + 1;
    (loop.inner = outermostIn(loop.body)).forEach(visit);
    reached.add(loop);
  }
  outermostIn(functions.find(({ name }) => name === "main").body).forEach(visit);
  return [...reached];
}

function arityOf(list) {
  let flat = list.trim();
  while (flat.includes("(")) flat = flat.replace(/\([^()]*\)/g, "");
  return ["", "void"].includes(list.trim()) ? 0 : flat.split(",").length;
}

const splice = (text, [from, to], replacement) => text.slice(0, from) + replacement + text.slice(to);

export const without = (text, { start, end }) => splice(text, [start, end], "{}");

/** The same program, but the loop does two rounds at a time. Its code is longer by one round. */
export function doubled(text, { body, step, condition }) {
  const round = `{${text.slice(...body)}}`;
  return splice(text, body, `{${round} ${step}; if (!(${condition})) break; ${round}}`);
}

/** Puts `statement(i)` at the start of each round of loop i. */
export function marked(text, loops, statement) {
  const edits = loops.flatMap(({ body: [from, to] }, i) => [[from, `{${statement(i)}`], [to, "}"]]);
  return edits.sort((a, b) => b[0] - a[0]).reduce((result, [at, words]) => splice(result, [at, at], words), text);
}
