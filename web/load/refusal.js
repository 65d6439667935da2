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
    /** Which of the words explain it: one code may have several causes. @type {Code} */
    this.wording = code;
  }

  /** A download that failed in a way that has words of its own. @param {"fromDisk" | "silent"} wording @param {string} file */
  static download(wording, file, detail = "") {
    return Object.assign(new Refusal("download", file, detail), { wording });
  }

  /** Writes the message: the cause, then the way out. @param {typeof en} words @param {string} file */
  explain(words, file) {
    const detail = /^\d+$/.test(this.detail) ? Number(this.detail).toLocaleString("en") : this.detail;
    const name = this.file || file;
    this.message = (name && `${name}: `) + words.refusals[this.wording].replace("{}", () => detail);
    return this;
  }
}
