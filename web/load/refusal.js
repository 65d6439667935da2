// Why something was not loaded.
import en from "./words.en.js";
import ko from "./words.ko.js";

export const WORDS = { en, ko };

/** @typedef {keyof typeof en.refusals} Code */
/** @typedef {keyof typeof en.downloadCauses} DownloadCause */

export class Refusal extends Error {
  /** @type {DownloadCause | undefined} */
  #downloadCause;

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

  /** A download that failed in a way that has words of its own. @param {DownloadCause} cause @param {string} file */
  static download(cause, file, detail = "") {
    const refusal = new Refusal("download", file, detail);
    refusal.#downloadCause = cause;
    return refusal;
  }

  /** Writes the message: the cause, then the way out. @param {typeof en} words @param {string} file */
  explain(words, file) {
    const detail = /^\d+$/.test(this.detail) ? Number(this.detail).toLocaleString("en") : this.detail;
    const name = this.file || file;
    const text = this.#downloadCause ? words.downloadCauses[this.#downloadCause] : words.refusals[this.code];
    this.message = (name && `${name}: `) + text.replace("{}", () => detail);
    return this;
  }
}
