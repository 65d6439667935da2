// Where things are, for tests that may run from any folder.
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";

export const ROOT = resolve(import.meta.dirname, "../..");
export const TOOLS = resolve(ROOT, process.env.TUSI_TOOLS || ".tools");
export const DIST = join(ROOT, "dist");

/** An empty folder outside the checkout, removed when the process ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "tusi-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/**
 * The first of these programs that exists, each a path or a name on PATH.
 * @param {string[]} names
 */
export function findProgram(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => resolve(folder, name))).find(existsSync);
}
