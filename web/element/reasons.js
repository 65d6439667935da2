// Which controls cannot act with the present settings, and why.
/** @import { State, Values } from "../types.js" */
/** @import { Texts } from "./words.js" */

/**
 * Gives each of these parameters that reason, if it holds.
 * @param {string} reason @param {unknown} holds @param {string[]} ids
 * @returns {Record<string, string>}
 */
export const because = (reason, holds, ids) => Object.fromEntries(holds ? ids.map((id) => [id, reason]) : []);

/** Whether the picture has a side without the effect, and a side with it. @param {Values} values */
export const isComparing = ({ split, wipe }) => Boolean(split || wipe);

/** The values as the picture shows them: in a comparison, the right side always has the effect. @param {Values} values */
export const asShown = (values) => ({ ...values, effect: values.effect || isComparing(values) });

/**
 * A sentence for each parameter that cannot act.
 * @param {Texts} texts @param {Values} values @param {Partial<State>} state
 * @returns {Record<string, string>}
 */
export function reasonsFor({ ui, words, presentation }, values, state) {
  const own = Object.entries(presentation.disabled?.(values, state) ?? {});
  const reasons = Object.fromEntries(own.map(([id, reason]) => [id, words.reasons?.[reason] ?? reason]));
  if (values.wipe) return { ...reasons, effect: ui.wipeShown, split: ui.wipeShown };
  reasons["wipe-at"] = ui.wipeOff;
  if (values.split) return { ...reasons, effect: ui.bothShown };
  if (values.effect) return reasons;
  // The switch that undoes this stays usable, or two controls could lock each other.
  delete reasons.effect;
  return { ...reasons, ...because(ui.effectOff, true, presentation.effectParams ?? []) };
}
