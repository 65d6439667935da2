// The part of loading that every view carries: it notices a drop, an attribute or a call, and only
// then fetches web/load/.
import { Failure } from "./failure.js";
import { playerOf } from "./player.js";

export const SLOTS = /** @type {const} */ (["hero", "wall", "floor", "mural", "facade", "room"]);
const SOURCES = SLOTS.map((slot) => `${slot}-src`);
export const SLOT_ATTRIBUTES = [...SOURCES, "hero-walk", "hero-idle"];

export class Slots {
  /** @type {import("../load/loader.js").Loader | undefined} */
  #loader;

  /**
   * @param {HTMLElement} view @param {import("./attributes.js").Attributes} attributes
   * @param {import("./shell.js").Shell} shell
   */
  constructor(view, attributes, shell) {
    this.view = view;
    this.attributes = attributes;
    this.shell = shell;
    shell.own.ontoggle = () => shell.own.open && this.#use((loader) => loader.panel.show());
    shell.frame.ondragenter = shell.frame.ondragover = (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      void this.#use((loader) => loader.zones.show());
    };
    shell.frame.ondrop = (event) => {
      // A drop's contents can be read only during the event.
      const items = [...(event.dataTransfer?.items ?? [])].filter(({ kind }) => kind === "file");
      if (!items.length) return;
      event.preventDefault();
      const dropped = items.map((item) => ({ file: item.getAsFile(), entry: item.webkitGetAsEntry() }));
      const { slot } = /** @type {HTMLElement} */ (event.target).dataset;
      void this.#use((loader) => loader.zones.drop(dropped, slot));
    };
  }

  async loader() {
    const { Loader } = await import("../load/loader.js");
    return (this.#loader ??= new Loader(this));
  }

  /** Loads what the attributes name and is not loaded yet. It reports failures, and never rejects. */
  async follow() {
    if (this.#loader || SOURCES.some((name) => this.view.getAttribute(name))) {
      playerOf(this.view).needsAll = true;
      await this.#use((loader) => loader.follow());
    }
  }

  /** @param {(loader: import("../load/loader.js").Loader) => unknown} job */
  #use(job) {
    return this.loader().then(job, (error) => {
      playerOf(this.view).hooks.report(new Failure("download", error));
    });
  }
}
