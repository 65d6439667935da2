// Puts settings on a view, and reads back those that bring the same picture again.
import { SLOT_ATTRIBUTES } from "../element/slot-names.js";
import { MAX_SECONDS } from "../element/values.js";
import { TusiView } from "../tusi.js";
import { readQuery } from "./query.js";
/** @import { Settings } from "./query.js" */

export const settingsInAddress = () => readQuery(location, TusiView.observedAttributes);

/** Makes these the view's only settings. @param {TusiView} view @param {Settings} settings */
export function applySettings(view, settings) {
  for (const name of TusiView.observedAttributes) {
    if (!(name in settings)) view.removeAttribute(name);
    else if (settings[name] !== view.getAttribute(name)) view.setAttribute(name, settings[name]);
  }
  view.reset();
}

/** The scene, and whatever differs from its defaults. @param {TusiView} view @returns {Settings} */
export function settingsOf(view) {
  const values = view.get();
  const { time, camera } = view.state;
  /** @type {Settings} */
  const settings = { scene: view.scene };
  for (const { id, kind, default: standard } of view.params) {
    const value = values[id];
    if (value !== standard) settings[id] = kind === "switch" ? (value ? "on" : "off") : `${value}`;
  }
  if (view.paused) settings.paused = "";
  // Rounded up, so that a replay reaches the same tick.
  const seconds = Math.min(Math.ceil(time * 1000 - 1e-3) / 1000, MAX_SECONDS);
  if (view.paused && seconds > 0) settings.time = String(seconds);
  if (camera?.pinned) {
    const numbers = [camera.azimuth, camera.elevation, camera.distance];
    settings.camera = numbers.map((number) => Number(number.toFixed(2))).join(" ");
  }
  for (const { name, value } of view.attributes) {
    if (["scale", "captions", "alt", ...SLOT_ATTRIBUTES].includes(name)) settings[name] = value;
  }
  return settings;
}
