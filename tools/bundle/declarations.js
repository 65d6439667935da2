// The part of the package's type declarations that comes from the scenes' parameter tables.
import { PARAMS } from "../../web/element/attributes.js";
import { camelCase } from "../../web/element/properties.js";

/** @param {import("../../web/types.js").Param} param */
function typesOf({ kind, choices, multiple }) {
  if (multiple) return ["string"];
  if (choices) return choices.map((choice) => JSON.stringify(choice));
  return [kind === "number" ? "number" : kind === "switch" ? "boolean" : "string"];
}

/** Merges with the empty interface of that name in web/tusi-view.d.ts. */
export function parameterTypes() {
  const params = Object.values(PARAMS).flat();
  const members = [...new Set(params.map(({ id }) => id))].map((id) => {
    const types = new Set(params.filter((param) => param.id === id).flatMap(typesOf));
    return `  ${camelCase(id)}: ${[...types].join(" | ")};\n`;
  });
  return `\nexport interface TusiViewParameters {\n${members.join("")}}\n`;
}
