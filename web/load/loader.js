// What one view has loaded, and how a load goes: read, check, and only then replace.
import { LISTINGS } from "#gen/params.js";
import { loadBuild } from "../element/builds.js";
import { messageOf } from "../element/failure.js";
import { playerOf } from "../element/player.js";
import { emit } from "../element/presenter.js";
import { CLIP_ROLES, SLOTS } from "../element/slot-names.js";
import { applyAssets } from "./apply-assets.js";
import { readImages } from "./images.js";
import { MODEL, findModel, readModel } from "./model.js";
import { baseName, findSideFile } from "./names.js";
import { Refusal, WORDS } from "./refusal.js";
import { SourceReader, filesOf, withoutSystemFiles } from "./sources.js";
/** @import { ClipRole, Slot } from "../element/slot-names.js" */
/** @import { Asset, Assets, Hero } from "./apply-assets.js" */
/** @import { SourceFile, Source } from "./sources.js" */

/** @typedef {{clips: string[], walk: string | null, idle: string | null}} Clips */
/**
 * @typedef {object} Host the view that is loaded into
 * @property {HTMLElement} view
 * @property {import("../element/attributes.js").Attributes} attributes
 * @property {import("../element/shell.js").Shell} shell
 */

export class Loader {
  /** @type {Assets} */
  assets = {};
  /** Called when the assets or the hero's clips change. */
  onChange = () => {};
  /** @type {Map<Slot, {stop: AbortController, share: number}>} */
  #running = new Map();
  /** Each attribute as it was last acted on. @type {Map<string, string | null>} */
  #attributeTexts = new Map();
  /** @type {Map<Slot, Promise<unknown>>} */
  #attributeLoads = new Map();
  /** A model that the reader brought without one of its files. @type {{items: SourceFile[], needs: string} | undefined} */
  #incomplete;
  #attributes;

  /** @param {Host} host */
  constructor({ view, attributes, shell }) {
    this.view = view;
    this.shell = shell;
    this.player = playerOf(view);
    this.#attributes = attributes;
  }

  get words() {
    return WORDS[this.#attributes.language];
  }

  get sceneSlots() {
    return /** @type {Slot[]} */ (LISTINGS[this.player.scene].slots);
  }

  /** What a slot takes, in a few words. @param {Slot} slot */
  hintFor(slot) {
    return slot === "hero" || slot === "room" ? this.words.hints[slot] : this.words.picture;
  }

  /** Adds the files of an earlier attempt, if these hold the one that it lacked. @param {SourceFile[]} items */
  withEarlierFiles(items) {
    const earlier = this.#incomplete;
    const fits = earlier && findSideFile(items, "", earlier.needs);
    return fits && !items.some(({ path }) => MODEL.test(path)) ? [...earlier.items, ...items] : items;
  }

  /** The element's load(). @param {string} name @param {Source | null} source @returns {Promise<Clips>} */
  async load(name, source) {
    const slot = SLOTS.find((known) => known === name);
    if (!slot) throw new TypeError(`There is no slot "${name}". The slots are ${SLOTS.join(", ")}.`);
    await this.#load(slot, source === null ? null : filesOf(source), true);
    const { clips = [], walk = -1, idle = -1 } = this.assets[slot]?.hero ?? {};
    return { clips: [...clips], walk: clips[walk] ?? null, idle: clips[idle] ?? null };
  }

  /** What the reader dropped, chose or restored. @param {Slot} slot @param {SourceFile[] | null} items */
  async loadFromReader(slot, items) {
    if (slot === "hero") this.#incomplete = undefined;
    try {
      await this.#load(slot, items, true);
      emit(this.view, "tusi-change", { id: slot, value: this.assets[slot]?.name ?? "" });
    } catch (error) {
      const missing = error instanceof Refusal && error.code === "missing";
      if (missing && items) this.#incomplete = { items, needs: error.detail };
    }
  }

  /** Acts on the attributes that changed, and resolves when all that they name has been read. */
  async syncAttributes() {
    for (const slot of SLOTS) {
      const address = this.#changed(`${slot}-src`);
      if (address === undefined) continue;
      const loading = this.#load(slot, address ? filesOf(address) : null, false);
      this.#attributeLoads.set(slot, loading.catch(() => {}));
    }
    await Promise.all(this.#attributeLoads.values());
    const changed = CLIP_ROLES.filter((role) => this.#changed(`hero-${role}`) !== undefined);
    for (const role of changed) this.setClip(role, this.#clipFor(role, this.assets.hero?.hero));
  }

  /** @param {ClipRole} role @param {number} clip */
  setClip(role, clip) {
    const hero = this.assets.hero?.hero;
    if (!hero || hero[role] === clip) return;
    hero[role] = clip;
    this.onChange();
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
    if (text === (this.#attributeTexts.get(name) ?? null)) return undefined;
    this.#attributeTexts.set(name, text);
    return text;
  }

  /** The clip that an attribute names, or else the one found by name. @param {ClipRole} role @param {Hero | undefined} hero */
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
   * @param {Slot} slot @param {SourceFile[] | null} items null restores the built-in one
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
      const reading = items && this.#read(slot, new SourceReader(withoutSystemFiles(items), signal), named, progress);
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
   * @param {Slot} slot @param {SourceReader} sources @param {{name: string}} named
   * @param {(share: number) => void} progress
   * @returns {Promise<Asset>}
   */
  async #read(slot, sources, named, progress) {
    if (slot !== "hero") {
      const bitmaps = await readImages(slot === "room", sources, progress);
      return { name: sources.items.map(({ path }) => baseName(path)).join(", "), bitmaps };
    }
    const model = findModel(sources.items);
    named.name = baseName(model.path);
    const hero = await readModel(model, sources, progress).catch((error) => {
      throw error instanceof RangeError ? new Refusal("memory") : error;
    });
    for (const role of CLIP_ROLES) hero[role] = this.#clipFor(role, hero);
    return { name: named.name, bitmaps: hero.bitmaps, hero };
  }

  /** @param {Slot} slot @param {Asset | undefined} asset @param {boolean} draw */
  async #replace(slot, asset, draw) {
    const { player } = this;
    const before = this.assets[slot];
    const wasRunning = player.started && !player.failure;
    if (wasRunning) this.shell.clearNotice();
    this.#setAssets({ ...this.assets, [slot]: asset });
    if (!draw) return player.refresh();
    try {
      if (this.view.isConnected) await player.use(() => {});
    } catch (error) {
      if (!wasRunning || !player.failure) throw error;
      // The view ran before, so it is this that the device has no room for.
      this.#setAssets({ ...this.assets, [slot]: before });
      player.failure = undefined;
      await player.use(() => {});
      throw new Refusal("memory");
    }
  }

  /** Makes the view's instance out of date, so that the next one starts with these. @param {Assets} assets */
  #setAssets(assets) {
    this.assets = assets;
    this.player.needsAll = true;
    this.player.applyAssets = (instance) => applyAssets(instance, assets);
    this.onChange();
  }

  #showProgress() {
    const shares = [...this.#running.values()].map(({ share }) => share);
    this.shell.showProgress(shares.length ? Math.min(...shares) : null);
  }
}
