// Rewrites the parameter tables of docs/element.md from params.def and listing.json. Run it after `make`.
import { readFileSync, writeFileSync } from "node:fs";
import { MOMENTS } from "#gen/params.js";
import { PARAMS } from "../web/element/attributes.js";
import { loadTexts, wordsFor } from "../web/element/words.js";

export const ELEMENT_DOCS = new URL("../docs/element.md", import.meta.url);

/** @param {import("../web/types.js").Param} param */
function rangeOf({ kind, min, max, choices = [], multiple }) {
  if (kind === "number") return `${min} to ${max}`;
  if (kind === "choice") return (multiple ? "any of " : "") + choices.map((choice) => `\`${choice}\``).join(", ");
  return kind === "switch" ? "switch" : "colour";
}

/** @param {string} scene */
async function tableFor(scene) {
  const texts = await loadTexts(scene, "en");
  const rows = PARAMS[scene]
    .filter(({ id }) => !(id in texts.ui.params))
    .map((row) => [`\`${row.id}\``, wordsFor(texts, row.id).label, rangeOf(row), `\`${row.default}\``])
    .map((cells) => `| ${cells.join(" | ")} |\n`);
  const head = "| Parameter | Control | Takes | Default |\n|---|---|---|---|\n";
  const moments = Object.entries(MOMENTS[scene]).map(([id, seconds]) => `\`${id}\` (${seconds} s)`);
  return `### [\`${scene}\`](${scene}.md)\n\n${head}${rows.join("")}\n[Moments](#moments): ${moments.join(", ")}.\n\n`;
}

/** @param {string} docs */
export async function withParameterTables(docs) {
  const tables = await Promise.all(Object.keys(PARAMS).map(tableFor));
  const between = /(?<=<!-- Written by tools\/parameter-tables.js -->\n).*(?=<!-- End -->)/s;
  if (!between.test(docs)) throw new Error("docs/element.md has lost its table markers.");
  return docs.replace(between, () => `\n${tables.join("")}`);
}

if (process.argv[1] === import.meta.filename) {
  writeFileSync(ELEMENT_DOCS, await withParameterTables(readFileSync(ELEMENT_DOCS, "utf8")));
}
