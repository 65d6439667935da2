// What one view has loaded, and how a load goes: read, check, and only then replace.
import { loadBuild } from "../element/builds.js";
import { messageOf } from "../element/failure.js";
import { playerOf } from "../element/player.js";
import { emit } from "../element/presenter.js";
import { SLOTS } from "../element/slots.js";
import { furnish } from "./furnish.js";
import { findModel, readModel } from "./model.js";
import { baseName } from "./names.js";
import { Panel } from "./panel.js";
import { readPictures } from "./pictures.js";
import { Refusal, WORDS } from "./refusal.js";
import { Intake, itemsOf, withoutLitter } from "./sources.js";
import { Zones } from "./zones.js";
/** @import { Asset, Assets, Slot } from "./furnish.js" */
/** @import { Item, Source } from "./sources.js" */

/** @typedef {{clips: string[], walk: string | null, idle: string | null}} Clips */

/** The slots that each scene shows. The others keep what they were given for a later scene. @type {Record<string, Slot[]>} */
export const SHOWN = {
  occluder: ["hero", "wall", "floor"],
  cloak: ["hero", "mural", "wall", "floor"],
  interior: ["facade", "room"],
  queues: ["hero", "wall", "floor"],
  outline: ["hero", "wall", "floor"],
  game: [...SLOTS],
};

export const ROLES = /** @type {const} */ (["walk", "idle"]);

export class Loader {
  /** @type {Assets} */
  assets = {};
  /** @type {Map<Slot, {stop: AbortController, share: number}>} */
  #running = new Map();
  /** Each attribute as it was last acted on. @type {Map<string, string | null>} */
  #followed = new Map();
  /** @type {Map<Slot, Promise<unknown>>} */
  #following = new Map();
  /** A model that the reader brought without one of its files. @type {{items: Item[], needs: string} | undefined} */
  incomplete;
  #attributes;

  /** @param {import("../element/slots.js").Slots} slots */
  constructor({ view, attributes, shell }) {
    this.view = view;
    this.shell = shell;
    this.player = playerOf(view);
    this.#attributes = attributes;
    this.panel = new Panel(this);
    this.zones = new Zones(this);
  }

  get words() {
    return WORDS[this.#attributes.language];
  }

  get shown() {
    return SHOWN[this.player.scene];
  }

  /** The element's load(). @param {string} name @param {Source | null} source @returns {Promise<Clips>} */
  async load(name, source) {
    const slot = SLOTS.find((known) => known === name);
    if (!slot) throw new TypeError(`There is no slot "${name}". The slots are ${SLOTS.join(", ")}.`);
    await this.#load(slot, source === null ? null : itemsOf(source), true);
    const { clips = [], walk = -1, idle = -1 } = this.assets[slot]?.hero ?? {};
    return { clips: [...clips], walk: clips[walk] ?? null, idle: clips[idle] ?? null };
  }

  /** What the reader dropped, chose or restored. @param {Slot} slot @param {Item[] | null} items */
  async bring(slot, items) {
    if (slot === "hero") this.incomplete = undefined;
    try {
      await this.#load(slot, items, true);
      emit(this.view, "tusi-change", { id: slot, value: this.assets[slot]?.name ?? "" });
    } catch (error) {
      const missing = error instanceof Refusal && error.code === "missing";
      if (missing && items) this.incomplete = { items, needs: error.detail };
    }
  }

  /** Acts on the attributes that changed, and resolves when all that they name has been read. */
  async follow() {
    for (const slot of SLOTS) {
      const address = this.#changed(`${slot}-src`);
      if (address === undefined) continue;
      const loading = this.#load(slot, address ? itemsOf(address) : null, false);
      this.#following.set(slot, loading.catch(() => {}));
    }
    await Promise.all(this.#following.values());
    const changed = ROLES.filter((role) => this.#changed(`hero-${role}`) !== undefined);
    for (const role of changed) this.setClip(role, this.#clipFor(role, this.assets.hero?.hero));
  }

  /** @param {typeof ROLES[number]} role @param {number} clip */
  setClip(role, clip) {
    const hero = this.assets.hero?.hero;
    if (!hero || hero[role] === clip) return;
    hero[role] = clip;
    this.panel.update();
    const { player } = this;
    // An instance that is still starting may have been given the earlier clips.
    const apply = (/** @type {import("../element/instance.js").Instance} */ { module }) => {
      if (this.assets.hero?.hero === hero) module._stand_in_clips(hero.walk, hero.idle);
      player.refresh();
    };
    if (player.instance || player.busy || player.visible) player.use(apply).catch(() => {});
  }

  /** An attribute's text if it is new since the last call, with null for none. @param {string} name */
  #changed(name) {
    const text = this.view.getAttribute(name)?.trim() || null;
    if (text === (this.#followed.get(name) ?? null)) return undefined;
    this.#followed.set(name, text);
    return text;
  }

  /** The clip that an attribute names, or else the one found by name. @param {typeof ROLES[number]} role @param {import("./furnish.js").Hero | undefined} hero */
  #clipFor(role, hero) {
    const text = this.view.getAttribute(`hero-${role}`)?.trim();
    if (!hero || !text) return hero?.guessed[role] ?? -1;
    const plain = (/** @type {string} */ name) => name.normalize().toLowerCase();
    const exact = hero.clips.indexOf(text);
    const index = exact < 0 ? hero.clips.map(plain).indexOf(plain(text)) : exact;
    if (index >= 0 || plain(text) === "none") return index;
    const allowed = [...hero.clips, "none"].join(", ");
    console.warn(`tusi-view: ignored hero-${role}="${text}". It takes one of ${allowed}.`);
    return hero.guessed[role];
  }

  /**
   * @param {Slot} slot @param {Item[] | null} items null restores the built-in one
   * @param {boolean} draw whether to wait for the picture, which a view's start must not do
   */
  async #load(slot, items, draw) {
    this.#running.get(slot)?.stop.abort();
    const job = { stop: new AbortController(), share: 0 };
    const { signal } = job.stop;
    const progress = (/** @type {number} */ share) => {
      job.share = share;
      this.#showProgress();
    };
    this.#running.set(slot, job);
    progress(0);
    const named = { name: items?.length === 1 ? baseName(items[0].path) : "" };
    try {
      const reading = items && this.#read(slot, new Intake(withoutLitter(items), signal), named, progress);
      // The running view is left alone until all that the next one needs is here.
      const build = loadBuild(true, () => {}).catch((error) => {
        throw new Refusal("download", "all.wasm", messageOf(error));
      });
      const [asset] = await Promise.all([reading, build]);
      signal.throwIfAborted();
      await this.#replace(slot, asset ?? undefined, draw);
    } catch (error) {
      signal.throwIfAborted();
      if (error instanceof Refusal) error.explain(this.words, named.name);
      if (error !== this.player.failure) this.player.hooks.report(error);
      throw error;
    } finally {
      job.stop.abort();
      if (this.#running.get(slot) === job) this.#running.delete(slot);
      this.#showProgress();
    }
  }

  /**
   * @param {Slot} slot @param {Intake} intake @param {{name: string}} named
   * @param {(share: number) => void} progress
   * @returns {Promise<Asset>}
   */
  async #read(slot, intake, named, progress) {
    if (slot !== "hero") {
      const bitmaps = await readPictures(slot === "room", intake, progress);
      return { name: intake.items.map(({ path }) => baseName(path)).join(", "), bitmaps };
    }
    const model = findModel(intake.items);
    named.name = baseName(model.path);
    const hero = await readModel(model, intake, progress).catch((error) => {
      throw error instanceof RangeError ? new Refusal("memory") : error;
    });
    for (const role of ROLES) hero[role] = this.#clipFor(role, hero);
    return { name: named.name, bitmaps: hero.bitmaps, hero };
  }

  /** @param {Slot} slot @param {Asset | undefined} asset @param {boolean} draw */
  async #replace(slot, asset, draw) {
    const { player } = this;
    const before = this.assets[slot];
    const wasRunning = player.started && !player.failure;
    if (wasRunning) this.shell.clearNotice();
    this.#furnish({ ...this.assets, [slot]: asset });
    if (!draw) return player.refresh();
    try {
      if (this.view.isConnected) await player.use(() => {});
    } catch (error) {
      if (!wasRunning || !player.failure) throw error;
      // The view ran before, so it is this that the device has no room for.
      this.#furnish({ ...this.assets, [slot]: before });
      player.failure = undefined;
      await player.use(() => {});
      throw new Refusal("memory");
    }
  }

  /** Makes the view's instance out of date, so that the next one starts with these. @param {Assets} assets */
  #furnish(assets) {
    this.assets = assets;
    this.player.needsAll = true;
    this.player.furnish = (instance) => furnish(instance, assets);
    this.panel.update();
  }

  #showProgress() {
    const shares = [...this.#running.values()].map(({ share }) => share);
    this.shell.showProgress(shares.length ? Math.min(...shares) : null);
  }
}
