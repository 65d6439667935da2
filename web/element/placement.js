// Where a box really lies in the viewport. A bounding rectangle cannot tell under rotate(), so this
// reads the positions of three of its corners, which hold through any zoom and 2D transform.
import { h, lineageOf } from "./dom.js";

/** Browsers from before `currentCSSZoom` leave this much zoom out of a rectangle. @param {Element} element */
function unreportedZoom(element) {
  if ("currentCSSZoom" in element) return 1;
  return lineageOf(element).reduce((zoom, each) => zoom * (Number(getComputedStyle(each).zoom) || 1), 1);
}

export class Placement {
  /** Points to put inside the box: its top left, top right and bottom left corners. */
  pins = ["pin", "pin right", "pin bottom"].map((name) => h("div", { class: name }));

  /** The top left corner, and the vectors along the top and the left edge. */
  #axes() {
    const zoom = unreportedZoom(this.pins[0]);
    const [origin, right, bottom] = this.pins
      .map((pin) => pin.getBoundingClientRect())
      .map(({ x, y }) => ({ x: x * zoom, y: y * zoom }));
    const towards = (/** @type {typeof origin} */ { x, y }) => ({ x: x - origin.x, y: y - origin.y });
    return { origin, across: towards(right), down: towards(bottom) };
  }

  /** How much larger the box shows than it is laid out. @param {number} width @param {number} height in CSS pixels */
  magnification(width, height) {
    const { across, down } = this.#axes();
    const larger = Math.max(Math.hypot(across.x, across.y) / width, Math.hypot(down.x, down.y) / height);
    // Layout rounds positions, which must not pass for a transform.
    const rounded = Math.abs(larger - 1) * Math.min(width, height) < 1 ? 1 : Number(larger.toFixed(3));
    return rounded > 0 && rounded < Infinity ? rounded : 1;
  }

  /** A point of the viewport, as shares of the box's width and height. @param {number} x @param {number} y */
  locate(x, y) {
    const { origin, across, down } = this.#axes();
    const [dx, dy] = [x - origin.x, y - origin.y];
    const determinant = across.x * down.y - across.y * down.x;
    return [(dx * down.y - dy * down.x) / determinant, (dy * across.x - dx * across.y) / determinant];
  }
}
