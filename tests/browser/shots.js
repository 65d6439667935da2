// Drives a scene for its pixel tests.
import { openView } from "../support/pages.js";
import { distance, pixel } from "../support/pixels.js";

/** Runs in the page. A capture follows and draws for itself, so the seek's own picture is skipped, which halves the time. */
async function poseUnseen(view, { time, values, camera }) {
  const gl = view.shadowRoot.querySelector("canvas")?.getContext("webgl2") ?? {};
  const draws = ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"];
  for (const name of draws) {
    const draw = gl[name];
    gl[name] = (...parameters) => gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING) && draw.apply(gl, parameters);
  }
  try {
    view.setAttribute("camera", camera);
    view.set(values);
    await view.seek(time);
  } finally {
    for (const name of draws) delete gl[name];
  }
}

/** A view whose `shot` gives the picture and state at a time, with other settings at default. */
export async function openScene(scene, options = {}) {
  const view = await openView({ scene, width: 400, height: 240, ...options });
  const defaults = await view.get();
  async function shot(time, values = {}, camera = "auto") {
    await view.element.evaluate(poseUnseen, { time, values: { ...defaults, ...values }, camera });
    return picture();
  }
  const picture = async () => Object.assign(await view.capture(), { state: await view.state() });
  /** Draws until `done` accepts the state, as after a pick, which takes a frame or two. */
  async function until(done) {
    for (let frame = 0; frame < 200; frame++) {
      await view.page.evaluate(() => new Promise(requestAnimationFrame));
      const state = await view.state();
      if (done(state)) return state;
    }
    throw new Error(`It never happened: ${done}`);
  }
  return { ...view, shot, picture, until };
}

/** Whether two pictures differ at a pixel. */
export const differ = (a, b, x, y, tolerance = 8) =>
  distance(pixel(a, x, y), pixel(b, x, y)) > tolerance;

/** The part of a box between two shares of its height, counted from the top. */
export const band = (box, from, to) => ({
  ...box,
  y: box.y + from * box.height,
  height: (to - from) * box.height,
});

export const middle = ({ x, y, width, height }) => [x + width / 2, y + height / 2];

/** A PNG of one CSS colour above another, as a File in the page. */
export const twoColors = (page, top, bottom = top, [width, height] = [64, 64], name = "picture.png") =>
  page.evaluateHandle(
    async ({ top, bottom, width, height, name }) => {
      const canvas = new OffscreenCanvas(width, height);
      const pen = canvas.getContext("2d");
      [top, bottom].forEach((color, half) => {
        pen.fillStyle = color;
        pen.fillRect(0, (half * height) / 2, width, height / 2);
      });
      return new File([await canvas.convertToBlob()], name);
    },
    { top, bottom, width, height, name },
  );

export const isGreen = ([r, g, b]) => g > 60 && g > 2 * r && g > 1.6 * b;

/** Calls the view's load() with a URL, or with a handle to a File. */
export const load = (view, slot, source) => view.element.evaluate((element, [slot, source]) => element.load(slot, source), [slot, source]);

/** Calls it with a File of these bytes. A refusal gives its `code` and `message`. */
export const loadBytes = (view, slot, name, bytes) =>
  view.element.evaluate(
    (element, [slot, name, base64]) =>
      element.load(slot, new File([Uint8Array.from(atob(base64), (sign) => sign.charCodeAt(0))], name)).catch(({ code, message }) => ({ code, message })),
    [slot, name, Buffer.from(bytes).toString("base64")],
  );
