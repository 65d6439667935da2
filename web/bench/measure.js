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

/** @param {TusiView} view @param {string} scene @param {AbortSignal} signal */
export async function measure(view, scene, signal) {
  Object.assign(view, { paused: true, scene });
  await view.ready;
  signal.throwIfAborted();
  const { frame, main, size, gpu } = await playerOf(view).use(async (instance) => {
    const { gl, canvas } = instance;
    playerOf(view).loop.draw(true);
    const runner = runnerOf(instance);
    const [trial] = await alternate([runner], 3);
    const count = Math.min(Math.max(SAMPLING_MS / trial.frame.median, FEWEST_SAMPLES), MOST_SAMPLES);
    const [times] = await alternate([runner], count);
    const renderer = gl.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL;
    return { ...times, size: `${canvas.width}×${canvas.height}`, gpu: gl.getParameter(renderer ?? gl.RENDERER) };
  });
  signal.throwIfAborted();

  view.paused = false;
  await delay(SETTLING_MS);
  const start = performance.now();
  let frames = 0;
  for (; performance.now() - start < PLAYING_MS && !signal.aborted; frames++) {
    await new Promise(requestAnimationFrame);
  }
  const rate = (1000 * frames) / (performance.now() - start);
  const { scale } = view.stats;
  view.paused = true;
  signal.throwIfAborted();
  const cells = [frame.median.toFixed(1), frame.p99.toFixed(1), main.median.toFixed(1), rate.toFixed(0), scale.toFixed(2)];
  return { cells, device: `${size} · ${gpu}` };
}
