import { percent } from "../../words/formats.js";

/** @param {import("../../types.js").State} state */
function goal({ phase, cloaked, pursuers, key }) {
  if (phase !== "playing") return phase === "won" ? "Through the gate" : "Caught";
  if (cloaked) return `Cloaked for ${cloaked} s`;
  if (pursuers) return "Seen! Run, or drink a potion";
  return key ? "Take the key to the gate" : "Find the key";
}

/** @type {import("../../types.js").Words} */
export default {
  title: "All five at once",
  summary: "Find the key and open the gate, past sentries you can hardly see.",
  description:
    "A knight crosses a castle courtyard under towers with lit windows. Walls open around him, " +
    "loot is outlined in gold and goes into an inventory, and cloaked sentries kick up dust.",
  help:
    "Tap or click where to go, or steer with the arrow keys or the stick. Space drinks a potion, " +
    "and Backspace starts again. Left alone, the game plays itself.",
  how: [
    "The game draws with the same effects and the same renderer as the other scenes. Walls open " +
      "for the knight and for any sentry who has dropped his cloak.",
    "Outlines and clicks treat a wall as gone where more than half of it is removed, so they " +
      "follow the hole without its dither. Shadows ignore the hole.",
  ],
  look: [
    "Dust, and a ripple in the torchlight, give a sentry away.",
    "A click through a hole goes to what you see there.",
    "A tower opens like any wall, rooms and all.",
  ],
  split: ["No effects", "All five"],
  params: {
    mode: { label: "Walls", stops: ["Off", "Translucent", "Open"] },
    silhouette: { label: "Silhouette" },
    radius: { label: "Hole radius" },
    strength: { label: "Refraction" },
    "rooms-lit": { label: "Rooms lit", format: percent },
    "outline-width": { label: "Outline width", format: (value) => `${value} px` },
    cloaks: { label: "Cloaks" },
    interiors: { label: "Interiors" },
    outlines: { label: "Outlines" },
    inventory: { label: "Inventory" },
    walk: { label: "Play by itself" },
  },
  caption: (state) => `${goal(state)}${state.auto ? " · playing itself" : ""}`,
  extra: {
    drink: "Drink a potion",
    again: "Play again",
    won: "You are free",
    caught: "Caught by a sentry",
    treasures: "Treasures",
  },
};
