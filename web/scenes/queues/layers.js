// Which layers each of the queues scene's cameras sees, and so what has gone wrong.
/** @import { ParamWords, Values } from "../../types.js" */

const LAYERS = /** @type {const} */ (["world", "cutouts", "glass", "effects", "ui"]);
/** @typedef {typeof LAYERS[number]} Layer */
/** @typedef {"main" | "ui"} Camera */

/** @param {Values} values @param {Camera} camera */
export function layersOf(values, camera) {
  const moved = values["inventory-camera"] === "main";
  return LAYERS.filter((layer) =>
    moved && layer === "ui" ? camera === "main" : values[`${camera}-${layer}`],
  );
}

/**
 * The label of every camera's switch for every layer.
 * @param {Record<Camera, string>} cameras @param {Record<Layer, string>} layers
 * @returns {Record<string, ParamWords>}
 */
export const layerSwitches = (cameras, layers) =>
  Object.fromEntries(
    Object.entries(cameras).flatMap(([camera, name]) =>
      LAYERS.map((layer) => [`${camera}-${layer}`, { label: `${name}: ${layers[layer]}` }]),
    ),
  );

/**
 * The worst mistake in these settings, as a key of the scene's words, with the layer concerned.
 * @param {Values} values @returns {[string, Layer?]}
 */
export function mistakeIn(values) {
  const [main, ui] = [layersOf(values, "main"), layersOf(values, "ui")];
  const unseen = LAYERS.find((layer) => !main.includes(layer) && !ui.includes(layer));
  const pinned = ui.find((layer) => layer !== "ui");
  if (values["depth-state"] !== "auto") return [String(values["depth-state"])];
  if (values["draw-order"] === "submitted" || !values.effect) return ["submitted"];
  if (values.cutout === "blend") return ["blend"];
  if (pinned) return ["pinned", pinned];
  if (main.includes("ui")) return ["turning"];
  return unseen ? ["unseen", unseen] : ["none"];
}
