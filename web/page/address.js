// Keeps the playground's address equal to its view, so that a reload or Back finds the same picture.
import { playerOf } from "../element/player.js";
import { settingsOf } from "./settings.js";
import { pageAddress } from "./site.js";
/** @import { TusiView } from "../tusi.js" */

/** The camera, a pick and a seek arrive a frame or two after what the reader did. */
const SETTLE_MS = 350;

/** Dispatched on the view whenever the address has changed. */
export const ADDRESS_CHANGED = "address-changed";

/** @param {TusiView} view */
export function saveAddress(view) {
  // Halfway through a long seek, its time is neither here nor there. It is saved when it arrives.
  if (playerOf(view).replaying) return;
  const address = pageAddress("", settingsOf(view));
  if (address === location.search) return;
  history.replaceState(null, "", address);
  view.dispatchEvent(new Event(ADDRESS_CHANGED));
}

/**
 * Saves each change at once. Safari throws if the address changes more than 100 times in 30
 * seconds, so a drag, a held key or a turn of the wheel is saved only as it rests or ends.
 * @param {TusiView} view
 */
export function followView(view) {
  let held = false;
  let timer = 0;
  const saveLater = () => {
    clearTimeout(timer);
    timer = window.setTimeout(() => saveAddress(view), SETTLE_MS);
  };
  const release = () => {
    if (!held) return;
    held = false;
    saveLater();
    saveAddress(view);
  };
  const options = { capture: true, passive: true };
  for (const type of ["pointerdown", "keydown"]) view.addEventListener(type, () => (held = true), options);
  for (const type of ["pointerup", "pointercancel", "keyup"]) addEventListener(type, release, options);
  view.addEventListener("wheel", saveLater, options);
  view.addEventListener("tusi-change", () => {
    saveLater();
    if (!held) saveAddress(view);
  });
}
