// What lasts of a view while instances come and go. Sleeping, a lost context and moving to the
// larger build are one mechanism: save the simulation's bytes, and start a new instance from them.
import { PARAMS } from "./attributes.js";
import { loadBuild } from "./builds.js";
import { h } from "./dom.js";
import { Failure } from "./failure.js";
import { Instance, delay } from "./instance.js";
import { Loop } from "./loop.js";
import { acquire, members, offer, release } from "./pool.js";
import { Surface, copyOf } from "./surface.js";
/** @import { State, Values } from "../types.js" */

/**
 * @typedef {object} Hooks
 * @property {() => Promise<unknown>} prepare whatever else the first frame waits for
 * @property {() => number} startTime
 * @property {(share: number | null) => void} progress null hides it
 * @property {() => void} shown an instance has drawn its first frame
 * @property {() => void} facts
 * @property {(failure: Failure) => void} failed the view has stopped
 * @property {(error: unknown) => void} report something failed, and the view goes on
 */

/** How long a view keeps its context out of sight. */
const LINGER_MS = 3000;

/** @type {WeakMap<Element, Player>} */
const players = new WeakMap();

/** For the project's own panels and loaders. Not public. @param {Element} view */
export const playerOf = (view) => /** @type {Player} */ (players.get(view));

export class Player {
  surface = new Surface();
  loop = new Loop(this);
  scene = "occluder";
  /** @type {Values} */
  values = {};
  calm = false;
  needsAll = false;
  visible = false;
  busy = 0;
  lastUsed = 0;
  /** @type {Instance | undefined} */
  instance;
  /** @type {Failure | undefined} */
  failure;
  /**
   * Hands a new instance what the reader has loaded. Replacing it puts the instance out of date.
   * @type {((instance: Instance) => void) | undefined}
   */
  applyAssets;
  #camera = [NaN, NaN, NaN];
  /** @type {{bytes: Uint8Array, state: State, camera: number[]} | undefined} */
  #saved;
  /** The one that the instance was started with. @type {Player["applyAssets"]} */
  #appliedAssets;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** Abandons the start that is under way. */
  #cancel = () => {};
  #linger = 0;

  /** @param {Element} view @param {Hooks} hooks */
  constructor(view, hooks) {
    this.hooks = hooks;
    players.set(view, this);
  }

  connect() {
    members.add(this);
    this.failure = undefined;
  }

  disconnect() {
    members.delete(this);
    this.visible = false;
    clearTimeout(this.#linger);
    this.#cancel();
    this.sleep(false);
  }

  /** Starts over, with a blank picture. @param {string} scene @param {Values} values */
  open(scene, values) {
    this.#cancel();
    this.sleep(false);
    this.scene = scene;
    this.values = values;
    this.#saved = this.failure = undefined;
    if (this.visible) this.wake();
  }

  /** @param {Values} values already checked */
  set(values) {
    Object.assign(this.values, values);
    if (this.instance) this.#apply(this.instance, values);
    this.loop.factsStale = true;
    this.refresh();
  }

  /** @param {number[]} camera */
  setCamera(camera) {
    this.#camera = camera;
    this.instance?.setCamera(camera);
    this.refresh();
  }

  /** @param {boolean} calm */
  setCalm(calm) {
    this.calm = calm;
    this.instance?.module._view_set_calm(calm);
    this.refresh();
  }

  /** @param {boolean} visible */
  setVisible(visible) {
    this.visible = visible;
    if (visible) this.wake();
    this.#sleepLater();
  }

  /** Sends an input_event. @param {number} kind */
  input(kind, key = 0, x = 0, y = 0) {
    if (this.instance?.module._view_input(kind, key, x, y, false)) this.loop.invalidate();
  }

  /** The picture is out of date. */
  refresh() {
    if (this.instance) this.loop.invalidate();
    if (this.visible && !this.#usable) this.wake();
  }

  get time() {
    return this.instance?.module._view_time() ?? this.#saved?.state.time ?? this.hooks.startTime();
  }

  /** @returns {State} */
  get state() {
    if (!this.instance) {
      const subject = { x: 0, y: 0, width: 0, height: 0 };
      return this.#saved ? structuredClone(this.#saved.state) : { time: this.time, subject };
    }
    const state = this.instance.state();
    for (const side of /** @type {const} */ (["x", "y", "width", "height"])) {
      state.subject[side] *= this.loop.pixelSize;
    }
    return state;
  }

  /** Whether a picture of this scene has been drawn. */
  get started() {
    return Boolean(this.instance ?? this.#saved);
  }

  /** Makes sure that there is an instance. A failure reaches the page through the hooks. */
  wake() {
    this.lastUsed = performance.now();
    if (this.#usable) this.loop.poll();
    else if (!this.busy && !this.failure) this.use(() => {}).catch(() => {});
  }

  /**
   * Runs `job` on a live instance, after every earlier job, and at once if it can.
   * @template T
   * @param {(instance: Instance) => T} job
   * @returns {Promise<Awaited<T>>}
   */
  use(job) {
    const run = async () => {
      try {
        while (!this.#usable) await this.#start();
        const instance = /** @type {Instance} */ (this.instance);
        if (this.surface.measure() || instance.module._view_pump()) this.loop.invalidate();
        this.loop.interrupt();
        return await job(instance);
      } finally {
        this.busy--;
        this.lastUsed = performance.now();
        this.#sleepLater();
        offer();
      }
    };
    const result = this.busy++ || !this.#usable ? this.#queue.then(run) : run();
    this.#queue = result.catch(() => {});
    return /** @type {Promise<Awaited<T>>} */ (result);
  }

  /** Gives up the instance and the context, and keeps the state. */
  sleep(keepPicture = true) {
    const { instance, surface } = this;
    let still;
    if (instance && keepPicture && !instance.lost) {
      instance.module._view_draw();
      still = copyOf(instance.canvas).canvas;
      still.style.cssText = instance.canvas.style.cssText;
    }
    if (instance || !keepPicture) surface.show(still);
    void this.#detach()?.stop();
    release(this);
  }

  /** Stops the view, and tells the page once. @param {unknown} cause */
  fail(cause) {
    if (this.failure) return this.failure;
    const failure = (this.failure = cause instanceof Failure ? cause : new Failure("draw", cause));
    void this.instance?.stop();
    this.instance = undefined;
    this.loop.stop();
    this.sleep(false);
    this.hooks.failed(failure);
    return failure;
  }

  get #usable() {
    const { instance } = this;
    const current = this.#appliedAssets === this.applyAssets && (instance?.build === "all" || !this.needsAll);
    return instance && !instance.lost && current;
  }

  #sleepLater() {
    clearTimeout(this.#linger);
    if (this.visible || !this.instance) return;
    this.#linger = window.setTimeout(() => this.busy || this.sleep(), LINGER_MS);
  }

  #detach() {
    const { instance } = this;
    if (instance) {
      this.#saved = { bytes: instance.snapshot().slice(), state: this.state, camera: this.#camera };
    }
    this.instance = undefined;
    this.loop.stop();
    return instance;
  }

  /** @param {Instance} instance @param {Values} values */
  #apply(instance, values) {
    for (const param of PARAMS[this.scene]) {
      if (param.id in values) instance.set(param, values[param.id]);
    }
  }

  /** One attempt at a live instance. It ends without one if cancelled, or if the context is lost. */
  async #start() {
    if (!members.has(this)) throw new Error("The view is not in a document.");
    if (this.failure) throw this.failure;
    let wanted = true;
    const cancelled = new Promise((resolve) => {
      this.#cancel = () => resolve((wanted = false));
    });
    const { hooks } = this;
    /** @type {Instance | undefined} */
    let instance;
    try {
      hooks.progress(0);
      const needsAll = this.needsAll || this.scene !== "occluder";
      const loading = Promise.all([
        loadBuild(needsAll, (share) => wanted && hooks.progress(share)),
        hooks.prepare(),
      ]).catch((error) => Promise.reject(new Failure("download", error)));
      await Promise.race([loading, cancelled]);
      if (!wanted) return;
      const [build] = await loading;
      const restored = this.instance?.lost && (await this.#detach()?.stop(() => wanted));
      if (this.instance) this.sleep();
      await acquire(this);
      if (!wanted && !restored) return;
      instance = await Instance.create(build, restored || h("canvas"));
      if (wanted) this.#open(instance);
      while (wanted && !instance.lost && !instance.module._view_prepare()) await delay(4);
      if (wanted && !instance.lost) this.#resume(instance);
    } catch (error) {
      if (wanted && !instance?.lost) throw this.fail(error);
    } finally {
      hooks.progress(null);
      if (!this.instance) {
        void instance?.stop();
        this.loop.stop();
        release(this);
      }
    }
  }

  /** @param {Instance} instance */
  #open(instance) {
    this.#appliedAssets = instance.build === "all" ? this.applyAssets : undefined;
    this.#appliedAssets?.(instance);
    instance.open(this.scene);
    this.#apply(instance, this.values);
    this.surface.measure();
    this.loop.fit(instance);
  }

  /** Brings in whatever changed while the shaders compiled, and draws. @param {Instance} instance */
  #resume(instance) {
    const saved = this.#saved;
    this.#apply(instance, this.values);
    instance.module._view_set_calm(this.calm);
    instance.setCamera(this.#camera);
    if (saved) instance.snapshot().set(saved.bytes);
    else instance.module._view_seek(this.hooks.startTime());
    if (saved && saved.camera !== this.#camera) instance.setCamera(this.#camera);
    instance.onLost = () => setTimeout(() => this.wake());
    this.instance = instance;
    this.loop.draw();
    this.surface.show(instance.canvas);
    this.hooks.shown();
  }
}
