// A view's edits: what the reader has written, and the last of it that compiled. They live only
// here, so no attribute, address or snippet can carry them. They outlast the panel and the instance.
import { delay } from "../element/instance.js";
import { propose } from "./compiler.js";
/** @import { Instance } from "../element/instance.js" */
/** @import { Player } from "../element/player.js" */
/** @import { Mistake } from "./join.js" */

/** Four times the longest file. */
export const MOST_CHARACTERS = 100_000;
const POLL_MS = 8;

/**
 * @typedef {object} Draft
 * @property {string} text
 * @property {"compiling" | "live" | "refused" | "tooLong"} state
 * @property {Mistake[]} mistakes
 */

/** @param {Player} player @param {HTMLElement} section the panel's */
export function editsOf(player, section) {
  if (!(player.edits instanceof Edits)) player.edits = new Edits(player, section);
  return /** @type {Edits} */ (player.edits);
}

/** It dispatches `change`, and `offer` for a text that did not come from the editor. */
export class Edits extends EventTarget {
  /** By file. One that is as it came has none. @type {Map<string, Draft>} */
  drafts = new Map();
  /** Whether a lost context took the edits, since the reader last wrote. */
  lost = false;
  /** The file that was written last. */
  latest = "";
  /** The texts that the picture is drawn with. @type {Map<string, string>} */
  #live = new Map();
  #drops = 0;
  #player;
  #section;

  /** @param {Player} player @param {HTMLElement} section */
  constructor(player, section) {
    super();
    this.#player = player;
    this.#section = section;
    player.needsAll = true;
    const { host } = /** @type {ShadowRoot} */ (section.getRootNode());
    host.addEventListener("tusi-change", (event) => {
      if (/** @type {CustomEvent} */ (event).detail.id !== "reset") return;
      for (const file of [...this.drafts.keys()]) void this.write(file, undefined);
    });
  }

  /**
   * Resolves once the picture has followed, or the text has been refused or overtaken.
   * @param {string} file @param {string | undefined} text none brings the original back
   */
  async write(file, text) {
    const tooLong = (text?.length ?? 0) > MOST_CHARACTERS;
    /** @type {Draft | undefined} */
    const draft = text === undefined ? text : { text, state: tooLong ? "tooLong" : "compiling", mistakes: [] };
    if (draft) this.drafts.set(file, draft);
    else for (const texts of [this.drafts, this.#live]) texts.delete(file);
    this.lost = false;
    this.latest = file;
    this.#announce();
    if (!tooLong) await this.#enqueue(file, draft);
  }

  /** As write(), and an open panel turns to that file. @param {string} file @param {string} text */
  offer(file, text) {
    const written = this.write(file, text);
    this.dispatchEvent(new Event("offer"));
    return written;
  }

  /** A new instance has compiled nothing yet, so it takes these unchecked. @param {Instance} instance */
  applyTo(instance) {
    if (this.#live.size) propose(instance, this.#live)();
    for (const [file, draft] of this.drafts) if (draft.state === "compiling") void this.#enqueue(file, draft);
  }

  /** An edit may be what hung the GPU, so none is tried again unasked. @param {"scene" | "lost"} why */
  drop(why) {
    this.lost = why === "lost" && (this.lost || this.drafts.size > 0);
    this.#drops++;
    this.drafts.clear();
    this.#live.clear();
    if (why === "scene") this.latest = "";
    this.#announce();
  }

  /** @param {string} file @param {Draft | undefined} draft */
  #enqueue(file, draft) {
    // With no instance to be had, the view has said why or has left the document. applyTo() tries again.
    return this.#player.use((instance) => this.#compile(instance, file, draft)).catch(() => {});
  }

  /** @param {Instance} instance @param {string} file @param {Draft | undefined} draft */
  async #compile(instance, file, draft) {
    if (this.drafts.get(file) !== draft || (draft && draft.state !== "compiling")) return;
    const drops = this.#drops;
    const texts = new Map(this.#live);
    if (draft) texts.set(file, draft.text);
    const verdict = propose(instance, texts);
    let mistakes;
    while (!(mistakes = verdict())) {
      await delay(POLL_MS);
      if (instance.lost || instance !== this.#player.instance) return;
    }
    if (instance.lost || drops !== this.#drops) return;
    if (draft && !mistakes.length && this.drafts.has(file)) this.#live.set(file, draft.text);
    if (draft) Object.assign(draft, { mistakes, state: mistakes.length ? "refused" : "live" });
    // The wait for the compiler says nothing about how fast the device draws.
    this.#player.loop.interrupt();
    this.#player.loop.invalidate();
    this.#announce();
  }

  #announce() {
    this.#section.toggleAttribute("data-edited", this.drafts.size > 0);
    this.dispatchEvent(new Event("change"));
  }
}
