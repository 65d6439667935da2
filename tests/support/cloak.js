// Drives the cloak scene for its pixel tests.
import { openView } from "./pages.js";
import { distance, pixel } from "./pixels.js";

export const SIZE = { width: 400, height: 240 };

/** Standing in the middle, facing the camera, and wholly glass. */
export const STILL = { walk: false, cloak: "on" };

/** A view whose `shot` gives the picture and state at a time, with other settings at default. */
export async function openCloak(options = {}) {
  const view = await openView({ scene: "cloak", ...SIZE, ...options });
  const defaults = await view.get();
  async function shot(time, values = {}, camera = "auto") {
    await view.call("setAttribute", "camera", camera);
    await view.set({ ...defaults, ...values });
    await view.seek(time);
    return { ...(await view.capture()), state: await view.state() };
  }
  return { ...view, shot };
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

/** Loads a wide picture that blends from one CSS colour on the left to another on the right. */
export const loadGradient = (view, slot, left, right) =>
  view.element.evaluate(
    async (element, { slot, left, right }) => {
      const canvas = new OffscreenCanvas(192, 64);
      const pen = canvas.getContext("2d");
      pen.fillStyle = pen.createLinearGradient(0, 0, 192, 0);
      pen.fillStyle.addColorStop(0, left);
      pen.fillStyle.addColorStop(1, right);
      pen.fillRect(0, 0, 192, 64);
      await element.load(slot, new File([await canvas.convertToBlob()], "gradient.png"));
    },
    { slot, left, right },
  );
