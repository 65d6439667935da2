// Why something was not loaded.
import en from "./words.en.js";
import ko from "./words.ko.js";

export const WORDS = { en, ko };

/** @typedef {keyof typeof en.refusals} Code */

export class Refusal extends Error {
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

  /** Writes the message: the cause, then the way out. @param {typeof en} words @param {string} file */
  explain(words, file) {
    const detail = /^\d+$/.test(this.detail) ? Number(this.detail).toLocaleString("en") : this.detail;
    const name = this.file || file;
    this.message = (name && `${name}: `) + words.refusals[this.code].replace("{}", () => detail);
    return this;
  }
}
