// The shadow DOM around the picture: captions, progress, messages and the controls.
import { controlFor } from "./control.js";
import controlCss from "./control.css";
import { adopt, h } from "./dom.js";
import { RETRY, messageOf } from "./failure.js";
import { Transport } from "./transport.js";
import viewCss from "./view.css";
import { wordsFor } from "./words.js";
/** @import { Language, Param, Value, Values } from "../types.js" */
/** @import { Failure } from "./failure.js" */
/** @import { Texts } from "./words.js" */

/**
 * @typedef {import("./transport.js").Actions & {
 *   change: (id: string, value: Value) => void, retry: () => void, letGo: () => void}} Actions
 */

/** The keys that native controls use. The page cannot tell that a control has the focus. */
const CONTROL_KEYS = /^(Arrow.*|Page.*|Home|End|Enter| )$/;

export class Shell {
  overlay = h("div", { class: "overlay" });
  #fallback = h("slot");
  #caption = h("p", { class: "caption", part: "caption" });
  #halves = h("div", { class: "halves", hidden: "" });
  #captions = h("div", { class: "overlay" }, this.#halves, this.#caption);
  #progress = h("progress", { part: "progress", hidden: "", "aria-label": "Loading" });
  #message = h("div", { class: "message", part: "message", role: "alert" });
  #letGo = h("button", { type: "button", hidden: "" });
  #corner = h("div", { class: "corner" }, this.#letGo);
  #settings = h("div", { class: "settings", part: "settings" });
  #more = h("details", { part: "more" });
  /** web/load/panel.js fills it when it opens. */
  own = h("details", { part: "own" });
  /** web/inspect/panel.js fills it while it is open. */
  inspector = h("details", { part: "inspector" });
  frame = h("div", { class: "frame", part: "frame" });
  /** @type {Map<string, import("./control.js").Control>} */
  #controls = new Map();
  /** @type {Texts | undefined} */
  #texts;
  #actions;

  /** @param {ShadowRoot} root @param {HTMLElement} surface @param {Actions} actions */
  constructor(root, surface, actions) {
    this.#actions = actions;
    this.transport = new Transport(this.frame, actions);
    this.transport.element.hidden = true;
    this.#letGo.onclick = actions.letGo;
    const layers = [this.#fallback, this.#captions, this.overlay, this.#corner];
    const picture = h("div", { class: "picture", part: "picture" }, surface, ...layers);
    picture.append(this.#progress, this.#message);
    const aside = h("slot", { name: "aside" });
    const heading = h("slot", { name: "heading" });
    const panel = h("div", { class: "panel", part: "controls" }, heading, this.#settings, aside);
    this.frame.append(picture, this.transport.element, panel);
    for (const part of [this.transport.element, this.#settings]) {
      part.onkeydown = (event) => {
        const modified = event.altKey || event.ctrlKey || event.metaKey;
        if (CONTROL_KEYS.test(event.key) && !modified) event.stopPropagation();
      };
    }
    adopt(root, viewCss + controlCss);
    root.append(this.frame);
  }

  /**
   * @param {Texts} texts @param {readonly Param[]} params
   * @param {true | string[]} shown the `controls` attribute
   * @param {boolean} needsPlay whether there must be a play button even without controls
   */
  build(texts, params, shown, needsPlay) {
    const { ui, words, presentation } = (this.#texts = texts);
    const { transport } = this;
    this.#halves.replaceChildren(...words.split.map((text) => h("p", { part: "label" }, text)));
    this.#progress.setAttribute("aria-label", ui.loading);
    this.#letGo.textContent = ui.letGo;
    transport.label(ui, presentation.duration);
    transport.element.hidden = shown !== true && !shown.includes("time");
    (transport.element.hidden && needsPlay ? this.#corner : transport.element).prepend(transport.play);

    this.#controls.clear();
    const make = (/** @type {Param} */ param) => {
      const change = (/** @type {Value} */ value) => this.#actions.change(param.id, value);
      const control = controlFor(param, wordsFor(texts, param.id), change);
      this.#controls.set(param.id, control);
      return control.element;
    };
    const first = shown === true ? presentation.primary : shown;
    const primary = first.flatMap((id) => params.filter((param) => param.id === id)).map(make);
    const rest = params.filter(({ id }) => shown === true && !first.includes(id)).map(make);
    this.#more.replaceChildren(h("summary", {}, ui.more), h("div", { class: "grid" }, ...rest));
    this.#settings.replaceChildren();
    if (primary.length) this.#settings.append(h("div", { class: "grid" }, ...primary));
    if (rest.length) this.#settings.append(this.#more);
    this.own.open = false;
    this.own.replaceChildren(h("summary", {}, ui.own));
    this.inspector.open = false;
    this.inspector.replaceChildren(h("summary", {}, ui.inspector));
    if (shown === true || shown.includes("inspector")) this.#settings.append(this.inspector);
    if (shown === true) this.#settings.append(this.own);
  }

  /** Back to how it looks before a scene's first frame. */
  clear() {
    this.#texts = undefined;
    this.#controls.clear();
    this.inspector.open = false;
    for (const part of [this.#settings, this.#caption, this.#halves, this.#message]) {
      part.replaceChildren();
    }
    this.#fallback.hidden = false;
  }

  /** @param {Values} values */
  showValues(values) {
    for (const [id, control] of this.#controls) control.show(values[id]);
  }

  /** @param {string} caption @param {boolean} split */
  showFacts(caption, split) {
    this.#caption.textContent = caption;
    this.#halves.hidden = !split;
  }

  /** @param {boolean} shown */
  showCaptions(shown) {
    this.#captions.hidden = !shown;
  }

  /** @param {boolean} shown */
  showLetGo(shown) {
    this.#letGo.hidden = !shown;
  }

  /** @param {number | null} share */
  showProgress(share) {
    this.#progress.hidden = share === null;
    this.#progress.value = share ?? 0;
  }

  showPicture() {
    if (!this.#fallback.hidden) this.#message.replaceChildren();
    this.#fallback.hidden = true;
  }

  /** The view has stopped. @param {Failure} failure @param {Language} language */
  showFailure({ advice, cause }, language) {
    this.#fallback.hidden = false;
    this.#caption.textContent = "";
    this.#halves.hidden = true;
    const detail = h("small", { lang: "en" }, messageOf(cause));
    this.#say(h("p", {}, advice[language], detail), RETRY[language], this.#actions.retry);
  }

  /** The view goes on. @param {string} text */
  showNotice(text) {
    this.#say(h("p", {}, text), this.#texts?.ui.close ?? "OK");
  }

  clearNotice() {
    this.#message.replaceChildren();
  }

  /** @param {HTMLElement} text @param {string} label @param {() => void} [action] */
  #say(text, label, action) {
    const button = h("button", { type: "button" }, label);
    button.onclick = () => {
      this.#message.replaceChildren();
      action?.();
    };
    this.#message.replaceChildren(text, button);
  }
}
