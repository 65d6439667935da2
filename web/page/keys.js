// In the playground the picture is the page, so it gets the keys that nothing else has a use for.
import { playerOf } from "../element/player.js";
/** @import { TusiView } from "../tusi.js" */

const SCENE_KEYS = /^(Arrow.*|Key[WASD]|Space|Enter|Backspace|Delete|Equal|Minus)$/;

/** @param {Element} focused @param {string} code */
function usesKey(focused, code) {
  if (focused.matches("canvas, [contenteditable], textarea, select, input:not([type=checkbox])")) return true;
  if (code === "Enter") return focused !== document.body;
  return code === "Space" && focused.matches("button, summary, input");
}

/** @param {TusiView} view */
export function giveKeysTo(view) {
  /** @param {KeyboardEvent} event */
  const pass = (event) => {
    const modified = event.altKey || event.ctrlKey || event.metaKey;
    if (modified || !event.isTrusted || !SCENE_KEYS.test(event.code)) return;
    if (usesKey(/** @type {Element} */ (event.composedPath()[0]), event.code)) return;
    const { canvas } = playerOf(view).surface;
    const taken = !canvas.dispatchEvent(new KeyboardEvent("keydown", event));
    if (!taken) return;
    event.preventDefault();
    canvas.focus({ preventScroll: true }); // It must hear the key come up.
  };
  addEventListener("keydown", pass, true);
}
