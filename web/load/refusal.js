// Why something was not loaded.
import en from "./words.en.js";
import ko from "./words.ko.js";

export const WORDS = { en, ko };

/** @typedef {keyof typeof en.refusals} Code */
/** @typedef {keyof typeof en.causes} Cause */

export class Refusal extends Error {
  /** @type {Cause | undefined} */
  #cause;

  /**
   * @param {Code} code
   * @param {string} [file] the file at fault, if not the one that was asked for
   * @param {string} [detail]
   */
  constructor(code, file = "", detail = "") {
    super(code);
    this.code = code;
    this.file = file;
    this.detail = detail;
  }

  /** A refusal with words of its own, other than its code's. @param {Code} code @param {Cause} cause @param {string} file */
  static because(code, cause, file, detail = "") {
    const refusal = new Refusal(code, file, detail);
    refusal.#cause = cause;
    return refusal;
  }

  /** Writes the message: the cause, then the way out. @param {typeof en} words @param {string} file */
  explain(words, file) {
    const detail = /^\d+$/.test(this.detail) ? Number(this.detail).toLocaleString("en") : this.detail;
    const name = this.file || file;
    const text = this.#cause ? words.causes[this.#cause] : words.refusals[this.code];
    this.message = (name && `${name}: `) + text.replace("{}", () => detail);
    return this;
  }
}
