// Runs the decoders for one load, and turns their failures into refusals.
import { messageOf } from "../element/failure.js";
import { DECODERS } from "./decoders/index.js";
import { Refusal } from "./refusal.js";

/** @typedef {keyof typeof DECODERS} Name */
/** @template {Name} Which @typedef {Awaited<ReturnType<(typeof DECODERS)[Which]>>} Decoder */

export class Decoding {
  /** @type {Map<Name, Promise<unknown>>} */
  #started = new Map();

  /**
   * @template {Name} Which @template Result
   * @param {Which} name @param {(decode: Decoder<Which>) => Result} work
   * @param {string} [file] the one at fault, if not the model
   */
  async run(name, work, file = "") {
    if (!(name in DECODERS)) throw Refusal.because(name, "noDecoder", file, name);
    if (!this.#started.has(name)) this.#started.set(name, DECODERS[name]());
    const decode = await this.#started.get(name)?.catch((error) => {
      throw Refusal.because("download", "decoder", "", `${name}: ${messageOf(error)}`);
    });
    try {
      return work(/** @type {Decoder<Which>} */ (decode));
    } catch (error) {
      throw error instanceof Refusal ? error : new Refusal(name, file);
    }
  }
}
