// Hands edited files to an instance's shader editor: src/platform/web/source_all.c.
import SHADER_FILES from "#gen/shader-files.js";
import { OCCLUDER } from "./files.js";
import { join, mistakesIn } from "./join.js";
/** @import { Instance } from "../element/instance.js" */
/** @import { Joined, Mistake } from "./join.js" */

/** editor_verdict of src/render/shader_editor.h. */
const [COMPILING, ACCEPTED] = [0, 1];

const PROGRAMS = Object.keys(SHADER_FILES).filter((name) => name.startsWith("programs/"));

/**
 * Starts compiling each program that includes an edited file. Every other goes back to the built-in one.
 * @param {Instance} instance @param {Map<string, string>} edited the texts, by file
 * @returns {() => Mistake[] | undefined} asks for the verdict. With no mistakes, the edits are in use.
 */
export function propose(instance, edited) {
  const { module } = instance;
  const files = new Map([...Object.entries(SHADER_FILES), ...edited]);
  /** @type {Record<string, Joined>} */
  const proposed = {};
  module._source_begin();
  for (const program of PROGRAMS) {
    const joined = join(program, files);
    const reasons = [...edited.keys()].filter((name) => joined.origins.some(({ file }) => file === name));
    if (!reasons.length) continue;
    proposed[program] = joined;
    const onlyOccluder = reasons.every((name) => name === OCCLUDER);
    instance.withText(program, (path) => module._source_add(path, module.stringToNewUTF8(joined.text), onlyOccluder));
  }
  return () => {
    const verdict = module._source_poll();
    if (verdict === COMPILING) return undefined;
    if (verdict === ACCEPTED) return [];
    const program = module.UTF8ToString(module._source_refused());
    return mistakesIn(module.UTF8ToString(module._source_log()), proposed[program]);
  };
}
