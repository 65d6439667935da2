// The controls of a loaded model: its clips, its turn and its parts.
import { h } from "../element/dom.js";
import { ownTurn } from "./hero-choices.js";
/** @import { HeroOption } from "../element/slot-names.js" */
/** @import { Hero } from "./apply-assets.js" */
/** @import { Loader } from "./loader.js" */

const QUARTER_TURNS = [0, 90, 180, 270];
/** A level may have thousands. `hero-hide` takes them all. */
const MOST_PARTS_LISTED = 500;

/** `update` works in place, so that the focus stays. @typedef {{element: HTMLElement, update: (hero: Hero) => void}} Control */

/**
 * @param {Loader} loader @param {HeroOption} option @param {string} title
 * @param {(hero: Hero) => {entries: string[][], chosen: string}} list each entry is an attribute's text and its label
 * @returns {Control}
 */
function menu(loader, option, title, list) {
  const select = h("select", { name: `hero-${option}`, "aria-label": title });
  const element = h("label", { class: "choice" }, h("span", {}, title), select);
  let listed = "";
  select.onchange = () => loader.choose(option, select.value);
  /** @param {Hero} hero */
  const update = (hero) => {
    const { entries, chosen } = list(hero);
    element.hidden = entries.length < 2;
    if (JSON.stringify(entries) !== listed) {
      select.replaceChildren();
      for (const [value, label] of entries) select.append(h("option", { value }, label));
    }
    listed = JSON.stringify(entries);
    select.value = chosen;
  };
  return { element, update };
}

/** @param {Loader} loader @param {"walk" | "idle"} role */
const clipMenu = (loader, role) =>
  menu(loader, role, loader.words[role], (hero) => ({
    entries: [["none", loader.words.none], ...hero.clips.map((name) => [name, name])],
    chosen: hero.clips[hero[role]] ?? "none",
  }));

/** @param {Loader} loader */
const turnMenu = (loader) =>
  menu(loader, "turn", loader.words.turn, (hero) => {
    const turns = [...new Set([...QUARTER_TURNS, hero.turn ?? 0])].sort((a, b) => a - b);
    const auto = ["", loader.words.autoTurn.replace("{}", `${ownTurn(hero)}°`)];
    return { entries: [auto, ...turns.map((turn) => [String(turn), `${turn}°`])], chosen: String(hero.turn ?? "") };
  });

/** @param {Loader} loader @returns {Control} */
function partList(loader) {
  const boxes = h("div");
  const element = h("fieldset", { class: "parts" }, h("legend", {}, loader.words.parts), boxes);
  /** @type {Hero | undefined} */
  let listed;
  /** @param {Hero} hero @param {string} part */
  const boxFor = (hero, part) => {
    const box = h("input", { type: "checkbox", name: "hero-hide", value: part });
    box.onchange = () => {
      const hidden = hero.parts.filter((each) => (each === part ? !box.checked : hero.hide.includes(each)));
      loader.choose("hide", hidden.join(", "));
    };
    return h("label", {}, box, h("span", {}, part));
  };
  /** @param {Hero} hero */
  const update = (hero) => {
    element.hidden = hero.parts.length < 2 && !hero.hide.length;
    if (hero !== listed) boxes.replaceChildren(...hero.parts.slice(0, MOST_PARTS_LISTED).map((part) => boxFor(hero, part)));
    listed = hero;
    for (const box of boxes.querySelectorAll("input")) box.checked = !hero.hide.includes(box.value);
  };
  return { element, update };
}

/** @param {Loader} loader */
export function heroControls(loader) {
  const controls = [clipMenu(loader, "walk"), clipMenu(loader, "idle"), turnMenu(loader), partList(loader)];
  const element = h("div", { class: "grid" }, ...controls.map((control) => control.element));
  const update = () => {
    const hero = loader.assets.hero?.hero;
    element.hidden = !hero;
    if (hero) for (const control of controls) control.update(hero);
  };
  return { element, update };
}
