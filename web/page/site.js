// What the playground, the guide and the benchmark share: the language and the header.
import { PARAMS, parseLanguage } from "../element/attributes.js";
import { h, icon } from "../element/dom.js";
import { writeQuery } from "./query.js";
import en from "./words.en.js";
import ko from "./words.ko.js";
/** @import { Language } from "../types.js" */
/** @import { Settings } from "./query.js" */

/** @typedef {typeof en} PageWords */
export const PAGE_WORDS = { en, ko };

const LANGUAGE_KEY = /^(amp;)?\s*lang\s*$/i;

/** @type {Record<string, string>} */
const SCENE_ICONS = {
  occluder: "M3 5h18v14H3zM3 12h4.5M16.5 12H21M7.5 12a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0",
  cloak: "M5 20V11a7 7 0 0 1 14 0v9l-3.5-2.5L12 20l-3.5-2.5zM9.5 10.5v1M14.5 10.5v1",
  interior: "M4 4h16v16H4zM10 8h7v7h-7zM4 4l6 4M20 4l-3 4M20 20l-3-5M4 20l6-5",
  queues: "M12 4l9 4.5-9 4.5-9-4.5zM3 12.5l9 4.5 9-4.5M3 16.5l9 4.5 9-4.5",
  outline: "M12 8l4 4-4 4-4-4zM12 2.5l9.5 9.5-9.5 9.5L2.5 12z",
  game: "M20 4v4L10 17l-3-3 9-10zM5 12l7 7M8.5 15.5L4 20",
};

/** The language that the address asks for, as a setting. @returns {{lang?: Language}} */
export function chosenLanguage() {
  const query = new URLSearchParams(location.search);
  const asked = [...query].findLast(([name]) => LANGUAGE_KEY.test(name))?.[1];
  const lang = parseLanguage(asked ?? "");
  return lang ? { lang } : {};
}

/** The chosen language, else the browser's. @returns {Language} */
export const pageLanguage = () =>
  chosenLanguage().lang ?? navigator.languages.map(parseLanguage).find(Boolean) ?? "en";

/** A link that keeps a chosen language. @param {string} page @param {Settings} [settings] */
export const pageAddress = (page, settings) =>
  page + writeQuery({ ...settings, ...chosenLanguage() });

/** @param {(scene: string) => string} addressOf @param {string} [current] */
export function sceneLinks(addressOf, current) {
  const words = PAGE_WORDS[pageLanguage()];
  const links = Object.keys(PARAMS).map((scene) => {
    const attributes = { href: addressOf(scene), "data-scene": scene };
    const link = h("a", attributes, icon(SCENE_ICONS[scene]), words.names[scene]);
    if (scene === current) link.setAttribute("aria-current", "page");
    return link;
  });
  return h("nav", { class: "scenes", "aria-label": words.scenes }, ...links);
}

/**
 * Puts the header at the top of the page, in place of an earlier one.
 * @param {"playground" | "guide" | "bench"} current
 * @param {() => void} onLanguage called once the address names the other language
 * @param {...Node} middle
 */
export function showHeader(current, onLanguage, ...middle) {
  const language = (document.documentElement.lang = pageLanguage());
  const other = language === "en" ? "ko" : "en";
  const words = PAGE_WORDS[language];
  const logo = h("img", { src: "icon.svg", alt: "", width: 28, height: 28 });
  const name = h("span", {}, h("b", {}, "Tusi"), h("small", {}, words.tagline));
  const brand = h("a", { class: "brand", href: pageAddress("index.html") }, logo, name);
  const links = /** @type {const} */ (["playground", "guide", "bench"])
    .filter((page) => page !== current)
    .map((page) => {
      const href = pageAddress(`${page === "playground" ? "index" : page}.html`);
      return h("a", { href, class: `to-${page}` }, words[page]);
    });
  const button = h("button", { type: "button", lang: other }, words.otherLanguage);
  button.onclick = () => {
    const address = new URL(location.href);
    for (const key of [...address.searchParams.keys()]) {
      if (LANGUAGE_KEY.test(key)) address.searchParams.delete(key);
    }
    address.searchParams.set("lang", other);
    history.replaceState(null, "", address);
    onLanguage();
  };
  const pages = h("nav", { class: "pages", "aria-label": words.pages }, ...links, button);
  const header = h("header", { class: "site" }, brand, ...middle, pages);

  const old = document.querySelector("header.site");
  const stops = (/** @type {Element | null} */ root) => [...(root?.querySelectorAll("a, button") ?? [])];
  const focused = stops(old).findIndex((stop) => stop === document.activeElement);
  old?.remove();
  document.body.prepend(header);
  /** @type {HTMLElement | undefined} */ (stops(header)[focused])?.focus({ preventScroll: true });
}
