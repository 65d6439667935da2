// The playground's panels, which load after the first frame.
/** @import { TusiView } from "../tusi.js" */
/** @import { Language } from "../types.js" */

/**
 * Makes a section, or nothing if it has no use in this scene. The signal is aborted when the scene
 * or the language changes.
 * @typedef {(view: TusiView, language: Language, signal: AbortSignal) => HTMLElement | undefined} Panel
 */

/** @type {(() => Promise<{default: Panel}>)[]} */
const PANELS = [
  () => import("./share.js"),
];

/** @param {TusiView} view @param {Language} language @param {AbortSignal} signal */
export async function panelsFor(view, language, signal) {
  const modules = await Promise.all(PANELS.map((load) => load()));
  if (signal.aborted) return [];
  return modules.flatMap((panel) => panel.default(view, language, signal) ?? []);
}
