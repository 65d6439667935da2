// What a link in the page's prose does to its view: <a href="#ID" data-tusi="mode=1&time=MOMENT">.
import { PARAMS, timeReader } from "../element/attributes.js";
import { emit } from "../element/dom.js";
import { allowed, parseCamera, parseSwitch, parseValue, quote, tidy } from "../element/values.js";
import { readQuery } from "../page/query.js";
/** @import { Settings } from "../page/query.js" */

const OPTIONS = ["scene", "reset", "camera", "paused", "time"];
const NAMES = [...new Set([...OPTIONS, ...Object.values(PARAMS).flatMap((rows) => rows.map(({ id }) => id))])];

/**
 * Takes a setting out of the link. One that means nothing is left out with a warning, as an attribute is.
 * @template T
 * @param {Settings} settings @param {string} name
 * @param {(text: string) => T | undefined} parse @param {string} expected
 */
function take(settings, name, parse, expected) {
  const text = settings[name];
  if (text === undefined) return undefined;
  delete settings[name];
  const value = parse(text);
  if (value === undefined) console.warn(`tusi-view: ignored ${name}=${quote(text)} in a link. It takes ${expected}.`);
  return value;
}

/** Scrolls no farther than it must, so that the sentence stays in sight if it can. @param {Element} picture */
function bringIntoSight(picture) {
  const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  picture.scrollIntoView({ block: "nearest", behavior: calm ? "auto" : "smooth" });
}

/**
 * It acts as the reader would on the controls, so Reset undoes it and `tusi-change` tells of it.
 * @param {import("../element/figure.js").Host} host @param {string} query
 */
export function followLink({ view, player, shell }, query) {
  const { actions } = shell;
  const settings = readQuery({ search: query.trim(), hash: "" }, NAMES, "a link");
  const scenes = Object.keys(PARAMS);
  const scene = take(settings, "scene", (text) => scenes.find((name) => name === tidy(text)), `one of ${scenes.join(", ")}`);
  if (scene) {
    view.scene = scene;
    emit(view, "tusi-change", { id: "scene", value: scene });
  }
  if (take(settings, "reset", parseSwitch, "on or off")) actions.reset();

  for (const param of PARAMS[view.scene]) {
    const value = take(settings, param.id, (text) => parseValue(param, text), allowed(param));
    if (value !== undefined) actions.change(param.id, value);
  }
  const camera = take(settings, "camera", parseCamera, "azimuth, elevation and distance");
  if (camera) {
    player.setCamera(camera);
    emit(view, "tusi-change", { id: "camera", value: camera.map((part) => (Number.isNaN(part) ? "auto" : part)).join(" ") });
  }
  const paused = take(settings, "paused", parseSwitch, "on or off");
  if (paused === !view.paused) actions.togglePause();
  const seconds = take(settings, "time", ...timeReader(view.scene));
  if (seconds !== undefined) void actions.scrub(seconds);

  for (const name of Object.keys(settings)) {
    console.warn(`tusi-view: ignored ${name} in a link. The ${view.scene} scene has no such parameter.`);
  }
  bringIntoSight(shell.picture);
}
