// The place where the picture goes: its size in device pixels, and the one canvas that is in it,
// which is either a live one or a copy of the last picture.
import { h } from "./dom.js";
import { Placement } from "./placement.js";

/** A new size must last this long before anything is reallocated for it. */
const SETTLE_MS = 120;
/** No event tells of a CSS transform, so a view in sight looks for one this often. */
const TRANSFORM_POLL_MS = 400;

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
  /** The window that it is in, which need not be the one that loaded this script. */
  window = window;
  #placement = new Placement();
  #keys = h("p", { id: "keys", hidden: "" });
  element = h("div", { class: "surface blank" }, this.canvas, this.#keys, ...this.#placement.pins);
  /** @type {ResizeObserverSize | undefined} */
  #exact;
  #label = "Tusi";
  #kind = "";

  /** @param {() => void} onResize @param {() => boolean} inSight @param {AbortSignal} signal */
  observe(onResize, inSight, signal) {
    this.window = this.element.ownerDocument.defaultView ?? window;
    let timer = 0;
    const observer = new this.window.ResizeObserver(([entry]) => {
      this.#exact = entry.devicePixelContentBoxSize?.[0];
      clearTimeout(timer);
      timer = window.setTimeout(() => this.measure() && onResize(), this.size.width && SETTLE_MS);
    });
    try {
      observer.observe(this.element, { box: "device-pixel-content-box" });
    } catch {
      observer.observe(this.element); // Safari has no such box.
    }
    let lastRatio = NaN;
    const poll = setInterval(() => {
      if (!inSight()) return;
      const { ratio } = this.#sizeNow();
      const settled = ratio === lastRatio;
      lastRatio = ratio;
      if (settled && ratio !== this.size.ratio && this.measure()) onResize();
    }, TRANSFORM_POLL_MS);
    signal.addEventListener("abort", () => {
      observer.disconnect();
      clearInterval(poll);
      clearTimeout(timer);
    });
  }

  /** Returns whether the size changed. */
  measure() {
    const [old, now] = [this.size, this.#sizeNow()];
    if (now.width === old.width && now.height === old.height && now.ratio === old.ratio) return false;
    this.size = now;
    return true;
  }

  /** A point of the viewport, as shares of the canvas. @param {number} x @param {number} y */
  locate(x, y) {
    const [box, canvas] = [cssSize(this.element), cssSize(this.canvas)];
    // The canvas may overhang the surface.
    return this.#placement.locate(x, y).map((share, axis) => (share * box[axis]) / canvas[axis]);
  }

  /** Swaps the canvas, and hands the focus on. With none, the surface is blank. */
  show(canvas = h("canvas", { width: 0, height: 0 })) {
    const old = this.canvas;
    this.canvas = canvas;
    this.element.classList.toggle("blank", !canvas.width);
    this.#describeCanvas();
    if (canvas === old) return;
    old.before(canvas);
    if (old.matches(":focus")) canvas.focus({ preventScroll: true });
    old.remove();
  }

  /** @param {string} label what it shows @param {string} kind what it is @param {string} keys how to use it */
  describe(label, kind, keys) {
    this.#label = this.element.dataset.description = label;
    this.#kind = kind;
    this.#keys.textContent = keys;
    this.#describeCanvas();
  }

  #describeCanvas() {
    const { canvas } = this;
    canvas.tabIndex = 0;
    // For any other role, a screen reader keeps the arrow keys for reading the page.
    canvas.setAttribute("role", "application");
    canvas.setAttribute("aria-label", this.#label);
    canvas.setAttribute("aria-describedby", this.#keys.id);
    if (this.#kind) canvas.setAttribute("aria-roledescription", this.#kind);
  }

  #sizeNow() {
    const [cssWidth, cssHeight] = cssSize(this.element);
    const ratio = this.window.devicePixelRatio * this.#placement.magnification(cssWidth, cssHeight);
    // The observer knows how the browser rounded, but its answer may be out of date.
    const toDevice = (/** @type {number} */ css, exact = NaN) =>
      Math.abs(exact - css * ratio) < 1 ? exact : Math.round(css * ratio);
    const width = toDevice(cssWidth, this.#exact?.inlineSize);
    return { width, height: toDevice(cssHeight, this.#exact?.blockSize), ratio };
  }
}

/** Width and height as laid out, before any zoom or transform. @param {Element} element */
function cssSize(element) {
  const { width, height } = getComputedStyle(element);
  return [parseFloat(width) || 0, parseFloat(height) || 0];
}
