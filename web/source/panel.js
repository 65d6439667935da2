// The Source panel. Nothing of it loads until its section opens.
import cloak from "../../shaders/effects/cloak.glsl";
import interior from "../../shaders/effects/interior.glsl";
import occluder from "../../shaders/effects/occluder.glsl";
import outline from "../../shaders/effects/outline.glsl";
import standard from "../../shaders/programs/standard.glsl";
import { h } from "../element/dom.js";

/** @type {Record<string, string>} */
const FILES = { cloak, game: occluder, interior, occluder, outline, queues: standard };

/** Shows the scene's shader until the signal is aborted. @type {import("../element/presenter.js").Panel} */
export function showSource(player, section, language, signal) {
  const text = section.appendChild(h("textarea", { readonly: "", rows: 16, cols: 32 }, FILES[player.scene]));
  signal.addEventListener("abort", () => text.remove());
}
