// Beside the frame rate: says when the picture is reduced, and lets the reader choose a sharp one.
import { h } from "./dom.js";

export class Sharpness {
  #state = h("span");
  #action = h("u");
  element = h("button", { type: "button", class: "sharpness", part: "button sharpness", hidden: "" }, this.#state, " ", this.#action);

  /** @param {import("./loop.js").Loop} loop @param {import("./words.js").Ui} words */
  follow(loop, words) {
    const [state, action] = loop.sharp ? words.sharp : words.reduced;
    if (this.#state.textContent !== state) this.#state.textContent = state;
    if (this.#action.textContent !== action) this.#action.textContent = action;
    this.element.hidden = !loop.reduced && !loop.sharp;
    this.element.onclick = () => (loop.sharp = !loop.sharp);
  }
}
