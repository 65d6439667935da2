// The part of web/figure/ that every view carries: it notices a wipe, a scrubber, a link in the prose
// or a press of Save, and only then fetches the code for it.
import { h } from "./dom.js";
import { Failure } from "./failure.js";
import { playerOf } from "./player.js";
/** @import { State } from "../types.js" */
/** @import { Texts } from "./words.js" */

/**
 * @typedef {object} Host what web/figure/ is handed
 * @property {import("./view.js").TusiView} view
 * @property {import("./player.js").Player} player
 * @property {import("./shell.js").Shell} shell
 */
/** Called after a frame whose facts or settings changed. @typedef {(texts: Texts, state: State) => void} Update */

export class Figure {
  /** By module. Undefined while it loads. @type {Map<string, Update | undefined>} */
  #updates = new Map();
  /** @type {Parameters<Update> | undefined} */
  #shown;
  #host;

  /** @param {Host["view"]} view @param {Host["shell"]} shell */
  constructor(view, shell) {
    this.#host = { view, player: playerOf(view), shell };
    shell.save.onclick = () => this.#use(import("../figure/picture.js"), ({ savePicture }) => savePicture(view));
  }

  /** @param {AbortSignal} signal */
  listen(signal) {
    const { view } = this.#host;
    /** @param {MouseEvent} event */
    const follow = (event) => {
      const link = /** @type {HTMLAnchorElement[]} */ (event.composedPath()).find((node) => node.dataset?.tusi);
      if (!view.id || link?.getRootNode() !== view.getRootNode()) return;
      const controls = link.getAttribute("aria-controls")?.split(/\s+/).includes(view.id);
      // An anchor encodes the id as the link's own address has it.
      if (!controls && link.hash !== h("a", { href: `#${view.id}` }).hash) return;
      event.preventDefault();
      this.#use(import("../figure/link.js"), ({ followLink }) => followLink(this.#host, String(link.dataset.tusi)));
    };
    view.ownerDocument.defaultView?.addEventListener("click", follow, { signal, capture: true });
  }

  /** @param {Parameters<Update>} shown */
  show(...shown) {
    const { player, shell } = this.#host;
    this.#shown = shown;
    if (player.values.wipe) this.#attach("wipe", () => import("../figure/wipe.js"));
    if (!shell.transport.element.hidden) this.#attach("marks", () => import("../figure/marks.js"));
    for (const update of this.#updates.values()) update?.(...shown);
  }

  /** The scene has changed, and has no picture yet. */
  clear() {
    this.#shown = undefined;
  }

  /** @param {string} name @param {() => Promise<{attach: (host: Host) => Update}>} load */
  #attach(name, load) {
    if (this.#updates.has(name)) return;
    this.#updates.set(name, undefined);
    this.#use(load(), ({ attach }) => {
      this.#updates.set(name, attach(this.#host));
      if (this.#shown) this.show(...this.#shown);
    });
  }

  /** @template Module @param {Promise<Module>} loading @param {(module: Module) => unknown} job */
  #use(loading, job) {
    loading.then(job, (error) => Promise.reject(new Failure("download", error))).catch(this.#host.player.hooks.report);
  }
}
