// Measures one scene in a view on the page.
import { delay } from "../element/instance.js";
import { playerOf } from "../element/player.js";
import { alternate, runnerOf } from "./timing.js";
/** @import { TusiView } from "../tusi.js" */

const MOST_SAMPLES = 120;
const FEWEST_SAMPLES = 5;
const SAMPLING_MS = 3000;
const SETTLING_MS = 2500;
const PLAYING_MS = 2000;
/** How soon a wait notices Stop. */
const LOOK_MS = 50;

let gpu = "";

export function gpuName() {
  const gl = gpu ? null : document.createElement("canvas").getContext("webgl2");
  if (gl) {
    gpu = gl.getParameter(gl.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
    gl.getExtension("WEBGL_lose_context")?.loseContext();
  }
  return gpu || "no WebGL2";
}

/** Ends early if stopped. @param {number} milliseconds @param {AbortSignal} signal */
async function wait(milliseconds, signal) {
  const end = performance.now() + milliseconds;
  while (performance.now() < end && !signal.aborted) await delay(LOOK_MS);
  signal.throwIfAborted();
}

/** The frames that the view draws in a second, which are not all the page's. @param {TusiView} view @param {AbortSignal} signal */
async function playingRate(view, signal) {
  const { afterDraw } = playerOf(view).loop;
  let frames = 0;
  const count = () => frames++;
  try {
    view.paused = false;
    await wait(SETTLING_MS, signal);
    const start = performance.now();
    afterDraw.add(count);
    await wait(PLAYING_MS, signal);
    return { rate: (1000 * frames) / (performance.now() - start), scale: view.stats.scale };
  } finally {
    afterDraw.delete(count);
    view.paused = true;
  }
}

/** @param {TusiView} view @param {string} scene @param {AbortSignal} signal */
export async function measure(view, scene, signal) {
  view.scene = scene;
  await view.ready;
  const { frame, main, size } = await playerOf(view).use(async (instance) => {
    const { canvas } = instance;
    playerOf(view).loop.draw(true);
    const runner = runnerOf(instance);
    const [trial] = await alternate([runner], 3, signal);
    const count = Math.min(Math.max(SAMPLING_MS / trial.frame.median, FEWEST_SAMPLES), MOST_SAMPLES);
    const [times] = await alternate([runner], count, signal);
    return { ...times, size: `${canvas.width}×${canvas.height}` };
  });
  const { rate, scale } = await playingRate(view, signal);
  return { cells: [frame.median.toFixed(1), frame.p99.toFixed(1), main.median.toFixed(1), rate.toFixed(0), scale.toFixed(2)], size };
}
