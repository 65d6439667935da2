// Runs the simulation for up to an hour of its time without holding up the page.
import { INPUT } from "./input.js";
import { Slices } from "./slices.js";

/** Simulated between two looks at the clock. It is a whole number of ticks, and exact as a double. */
const STRIDE_SECONDS = 0.25;

/** `seek` starts from time 0 and takes no input, and `step` goes on from now. @typedef {"seek" | "step"} Move */

/**
 * A replay that fits in one slice is over when this returns.
 * @param {import("./instance.js").Instance} instance @param {Move} move @param {number} seconds
 * @param {{progress: (share: number) => void, abandoned: () => boolean}} between called between slices
 * @returns {Promise<boolean>} whether it got there
 */
export async function replay(instance, move, seconds, { progress, abandoned }) {
  const { module } = instance;
  const slices = new Slices();
  if (move === "seek") module._view_seek(0);
  for (let done = 0; done < seconds; done += STRIDE_SECONDS) {
    module._view_step(Math.min(STRIDE_SECONDS, seconds - done));
    if (!slices.spent) continue;
    const reached = instance.snapshot().slice();
    progress(done / seconds);
    await slices.next();
    if (abandoned()) return false;
    if (move === "step") continue;
    // Undo what the reader did meanwhile, so that the same seek always gives the same picture.
    module._view_input(INPUT.RELEASE, 0, 0, 0, false);
    instance.snapshot().set(reached);
  }
  return true;
}
