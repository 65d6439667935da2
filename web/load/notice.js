// What the reader should know about something that did load, such as a part that is not drawn.
import { h } from "../element/dom.js";

/** @typedef {typeof import("./words.en.js").default} Words */
/** @typedef {{code: keyof Words["notices"], detail?: string}} Notice */

/** As load() resolves with it. @param {Notice} notice @param {Words} words @param {string} file */
export function explainNotice({ code, detail = "" }, words, file) {
  return { code, message: (file && `${file}: `) + words.notices[code].replace("{}", () => detail) };
}

/** A quiet note in a corner of the picture. It is no alert, and it stays until it is closed. */
export class NoticeBar {
  #element = h("div", { class: "notice", part: "notice", role: "status" });
  /** @type {Map<unknown, string[]>} */
  #messages = new Map();

  /** @param {HTMLElement} overlay the layer that it lies over */
  constructor(overlay) {
    overlay.after(this.#element);
  }

  /** Replaces what it says of one topic. @param {unknown} topic @param {string[]} messages @param {string} closeLabel */
  show(topic, messages, closeLabel) {
    this.#messages.set(topic, messages);
    const text = [...this.#messages.values()].flat().join("\n");
    const close = h("button", { type: "button", "aria-label": closeLabel }, "×");
    close.onclick = () => {
      this.#messages.clear();
      this.#element.replaceChildren();
    };
    this.#element.replaceChildren(...(text ? [h("p", { tabindex: "0" }, text), close] : []));
  }
}
