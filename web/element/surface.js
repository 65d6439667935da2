// The place where the picture goes: its size in device pixels, and the one canvas that is in it,
// which is either a live one or a copy of the last picture.
import { h } from "./dom.js";

/** A new size must last this long before anything is reallocated for it. */
const SETTLE_MS = 120;

/** A 2D copy. A WebGL canvas must have been drawn in this same task. @param {HTMLCanvasElement} source */
export function copyOf(source) {
  const canvas = h("canvas", { width: source.width, height: source.height });
  const context = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
  context.drawImage(source, 0, 0);
  return context;
}

export class Surface {
  /** Device pixels, and how many of them make a CSS pixel. Replaced when any of it changes. */
  size = { width: 0, height: 0, ratio: 1 };
  canvas = h("canvas", { width: 0, height: 0 });
  element = h("div", { class: "surface" }, this.canvas);
  /** @type {ResizeObserverSize | undefined} */
  #exact;
  #label = "";

  /** @param {() => void} onResize @param {AbortSignal} signal */
  observe(onResize, signal) {
    let timer = 0;
    const observer = new ResizeObserver(([entry]) => {
      this.#exact = entry.devicePixelContentBoxSize?.[0];
      clearTimeout(timer);
      timer = window.setTimeout(() => this.measure() && onResize(), this.size.width && SETTLE_MS);
    });
    try {
      observer.observe(this.element, { box: "device-pixel-content-box" });
    } catch {
      observer.observe(this.element); // Safari has no such box.
    }
    signal.addEventListener("abort", () => {
      observer.disconnect();
      clearTimeout(timer);
    });
  }

  /** Returns whether the size changed. */
  measure() {
    const ratio = devicePixelRatio;
    const style = getComputedStyle(this.element);
    // The observer knows how the browser rounded, but its answer may be out of date.
    const toDevice = (/** @type {string} */ css, exact = NaN) => {
      const pixels = (parseFloat(css) || 0) * ratio;
      return Math.abs(exact - pixels) < 1 ? exact : Math.round(pixels);
    };
    const width = toDevice(style.width, this.#exact?.inlineSize);
    const height = toDevice(style.height, this.#exact?.blockSize);
    const old = this.size;
    if (width === old.width && height === old.height && ratio === old.ratio) return false;
    this.size = { width, height, ratio };
    return true;
  }

  /** Swaps the canvas, and hands the focus on. With none, the surface is blank. */
  show(canvas = h("canvas", { width: 0, height: 0 })) {
    const old = this.canvas;
    this.canvas = canvas;
    this.describe(this.#label);
    if (canvas === old) return;
    old.before(canvas);
    if (old.matches(":focus")) canvas.focus({ preventScroll: true });
    old.remove();
  }

  /** @param {string} label */
  describe(label) {
    this.#label = label;
    this.canvas.tabIndex = 0;
    this.canvas.setAttribute("role", "img");
    this.canvas.setAttribute("aria-label", label || "Tusi");
  }
}
