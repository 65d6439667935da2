// What a view shows besides its picture when it is not simply running: the page's poster, a progress
// bar, and the cause of a failure.
import { h } from "./dom.js";
import { RETRY, messageOf } from "./failure.js";
/** @import { Language } from "../types.js" */
/** @import { Failure } from "./failure.js" */

export class Status {
  /** The element's children. */
  poster = h("slot");
  progress = h("progress", { part: "progress", hidden: "", "aria-label": "Loading" });
  message = h("div", { class: "message", part: "message", role: "alert" });
  #closeLabel = "OK";
  /** How far along each piece of work is. @type {Map<unknown, number>} */
  #shares = new Map();
  #frame;

  /** @param {HTMLElement} frame has the class `failed` while the view has stopped */
  constructor(frame) {
    this.#frame = frame;
  }

  /** @param {{loading: string, close: string}} words */
  label({ loading, close }) {
    this.progress.setAttribute("aria-label", loading);
    this.#closeLabel = close;
  }

  /** The bar shows the work that is least far along. @param {unknown} work @param {number | null} share null ends it */
  showProgress(work, share) {
    if (share === null) this.#shares.delete(work);
    else this.#shares.set(work, share);
    this.progress.hidden = !this.#shares.size;
    this.progress.value = Math.min(1, ...this.#shares.values());
  }

  /** Back to how it looks before a scene's first frame. */
  clear() {
    this.poster.hidden = false;
    this.#dismiss();
  }

  /** A picture ends a failure. A notice stays, since it may be older than the first frame. */
  showPicture() {
    this.poster.hidden = true;
    if (this.#failed) this.#dismiss();
  }

  /** The view has stopped. @param {Failure} failure @param {Language} language @param {() => void} retry */
  showFailure({ advice, cause }, language, retry) {
    this.poster.hidden = false;
    this.#frame.classList.add("failed");
    const detail = h("small", { lang: "en" }, messageOf(cause));
    this.#say(h("p", {}, advice[language], detail), RETRY[language], retry);
  }

  /** The view goes on. It never replaces a failure. @param {string} text empty for none */
  showNotice(text) {
    if (this.#failed) return;
    if (text) this.#say(h("p", {}, text), this.#closeLabel);
    else this.#dismiss();
  }

  get #failed() {
    return this.#frame.classList.contains("failed");
  }

  #dismiss() {
    this.#frame.classList.remove("failed");
    this.message.replaceChildren();
  }

  /** @param {HTMLElement} text @param {string} label @param {() => void} [action] */
  #say(text, label, action) {
    const button = h("button", { type: "button" }, label);
    button.onclick = () => {
      this.#dismiss();
      action?.();
    };
    this.message.replaceChildren(text, button);
  }
}
