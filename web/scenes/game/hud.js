// The game's own HTML: a thumb stick for touch screens, the potion button and the end of a round.
import { h, icon } from "../../element/dom.js";
import { INPUT, KEY } from "../../element/input.js";
/** @import { Extra, ExtraHost } from "../../types.js" */

const FLASK = "M9.5 3.5h5M10.5 3.5v5.2a6 6 0 1 0 3 0V3.5M6.2 14.5h11.6";
/** The share of the stick's radius that does nothing, and that gives full speed. */
const DEAD = 0.12;
const FULL = 0.7;

/** Keyboard users have the arrow keys, so it is hidden from assistive tools. @param {ExtraHost} host */
function thumbStick({ input, signal }) {
  const knob = h("div");
  const stick = h("div", { class: "stick", part: "stick", "aria-hidden": "true" }, knob);
  /** @param {number} x @param {number} y */
  const lean = (x, y) => {
    knob.style.translate = `${x * 60}% ${-y * 60}%`;
    input(INPUT.STICK, 0, x, y);
  };
  /** @param {PointerEvent} event */
  const follow = ({ pointerId, clientX, clientY }) => {
    if (!stick.hasPointerCapture(pointerId)) return;
    const { left, top, width } = stick.getBoundingClientRect();
    const x = ((clientX - left) / width) * 2 - 1;
    const y = 1 - ((clientY - top) / width) * 2;
    const length = Math.hypot(x, y);
    const gain = length < DEAD ? 0 : 1 / Math.max(length, FULL);
    lean(x * gain, y * gain);
  };
  stick.onpointerdown = (event) => {
    stick.setPointerCapture(event.pointerId);
    follow(event);
  };
  stick.onpointermove = follow;
  stick.onlostpointercapture = () => lean(0, 0);
  signal.addEventListener("abort", () => lean(0, 0));
  return stick;
}

/** @param {ExtraHost} host @returns {Extra} */
export function attachHud(host) {
  const words = host.words.extra ?? {};
  const count = h("small");
  const label = { "aria-label": words.drink, title: words.drink };
  const drink = h("button", { type: "button", class: "drink", ...label }, icon(FLASK), count);
  const again = h("button", { type: "button" }, words.again);
  const [result, score] = [h("strong"), h("span")];
  const ending = h("div", { class: "ending", role: "status", hidden: "" }, result, score, again);
  drink.hidden = true;
  drink.onclick = again.onclick = () => {
    host.input(INPUT.KEY_DOWN, KEY.CONFIRM);
    host.input(INPUT.KEY_UP, KEY.CONFIRM);
  };
  // Not a static import, since Node reads the scenes' files too.
  import("./hud.css").then(
    (sheet) => {
      host.adopt(sheet.default);
      host.overlay.append(thumbStick(host), drink, ending);
    },
    (error) => host.emit("tusi-error", { message: String(error) }),
  );
  return {
    facts({ phase, potions, treasures }) {
      ending.hidden = phase === "playing";
      drink.hidden = !ending.hidden || !potions;
      count.textContent = potions;
      result.textContent = words[phase] ?? "";
      score.textContent = `${words.treasures}: ${treasures}`;
    },
  };
}
