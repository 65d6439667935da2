// Times frames, for the benchmark page and for `make bench`.

/**
 * @typedef {object} Runner
 * @property {WebGL2RenderingContext} gl
 * @property {(index: number) => void} skip moves to just before that sample, and is not timed
 * @property {() => unknown} frame advances by a sixtieth of a second and draws
 */
/** @typedef {{median: number, p99: number, low: number, high: number}} Summary */

/** Seconds from one sample to the next, so that a short run still covers much of a scene. */
export const SPACING = 0.25;
export const FRAME = 1 / 60;

const pixel = new Uint8Array(4);

/** Waits for the GPU. `finish()` does not, in every browser. @param {WebGL2RenderingContext} gl */
export function waitFor(gl) {
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
}

/** `low` and `high` are the quartiles. @param {number[]} times @returns {Summary} */
export function summarize(times) {
  const sorted = [...times].sort((a, b) => a - b);
  const at = (/** @type {number} */ share) => sorted[Math.ceil(share * sorted.length) - 1];
  return { median: at(0.5), p99: at(0.99), low: at(0.25), high: at(0.75) };
}

/**
 * Draws the same samples with each runner in turn, so that heat and other load fall on all alike.
 * Gives milliseconds: `frame` until the GPU is done, and `main` of that on this thread.
 * @param {Runner[]} runners @param {number} count @param {AbortSignal} [signal]
 */
export async function alternate(runners, count, signal) {
  /** @type {{frame: number[], main: number[]}[]} */
  const times = runners.map(() => ({ frame: [], main: [] }));
  for (let index = 0; index < count; index++) {
    for (let turn = 0; turn < runners.length; turn++) {
      const which = (turn + index) % runners.length;
      const { gl, skip, frame } = runners[which];
      signal?.throwIfAborted();
      skip(index);
      // What the page still has to show is not part of the next frame.
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      waitFor(gl);
      const start = performance.now();
      frame();
      times[which].main.push(performance.now() - start);
      waitFor(gl);
      times[which].frame.push(performance.now() - start);
    }
  }
  return times.map(({ frame, main }) => ({ frame: summarize(frame), main: summarize(main) }));
}

/** A runner for a running scene. @param {import("../element/instance.js").Instance} instance @returns {Runner} */
export const runnerOf = ({ gl, module }) => ({
  gl,
  skip: (index) => (index ? module._view_step(SPACING - FRAME) : module._view_seek(0)),
  frame: () => module._view_step(FRAME) && module._view_draw(),
});
