// Runs the simulation for up to an hour of its time without holding up the page.
import { INPUT } from "./input.js";
import { Slices } from "./slices.js";

/** Simulated between two looks at the clock. It is a whole number of ticks, and exact as a double. */
const STRIDE_SECONDS = 0.25;

/** `seek` starts from time 0 and takes no input, and `step` goes on from now. @typedef {"seek" | "step"} Move */

export class Replayer {
  /** Whether a replay has outlasted its first slice. */
  slicing = false;
  /** The player's jobs that have not begun, in order. @type {(Move | "other")[]} */
  waiting = [];
  #progress;

  /** @param {(share: number | null) => void} progress null at the end */
  constructor(progress) {
    this.#progress = progress;
  }

  /**
   * A replay that fits in one slice is over when this returns.
   * @param {import("./instance.js").Instance} instance @param {Move} move @param {number} seconds
   * @param {() => boolean} abandoned asked between slices
   * @returns {Promise<boolean>} whether it got there
   */
  async run(instance, move, seconds, abandoned) {
    const { module } = instance;
    const slices = new Slices();
    try {
      if (move === "seek") module._view_seek(0);
      for (let done = 0; done < seconds; done += STRIDE_SECONDS) {
        module._view_step(Math.min(STRIDE_SECONDS, seconds - done));
        if (!slices.spent) continue;
        const reached = instance.snapshot().slice();
        this.slicing = true;
        this.#progress(done / seconds);
        await slices.next();
        if (abandoned() || this.#replaced) return false;
        if (move === "step") continue;
        // Undo what the reader did meanwhile, so that the same seek always gives the same picture.
        module._view_input(INPUT.RELEASE, 0, 0, 0, false);
        instance.snapshot().set(reached);
      }
      return true;
    } finally {
      this.slicing = false;
      this.#progress(null);
    }
  }

  /** A seek makes the result useless, unless some job before it needs that result. */
  get #replaced() {
    return this.waiting.find((kind) => kind !== "step") === "seek";
  }
}
