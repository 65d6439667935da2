/** @type {Record<string, string>} */
const PHASES = {
  visible: "Visible",
  cloaking: "Cloaking, from feet to head",
  cloaked: "Cloaked",
  uncloaking: "Uncloaking, from head to feet",
};

/** @type {import("../../types.js").Words} */
export default {
  title: "Refraction cloak",
  summary: "An electric edge climbs the armour and leaves rippling glass behind.",
  description:
    "A knight in dark armour paces before a wall of bright posters. A sky-blue edge climbs his " +
    "body, throwing sparks, and below it he is clear glass that bends the posters and the " +
    "chequered floor.",
  help: "Drag or use the arrow keys to look around.",
  how: [
    "Just before the knight is drawn, the rectangle of the picture behind him is copied. Each of " +
      "his pixels reads that copy a little way off, in the direction that his surface faces, so " +
      "the scene is drawn only once.",
    "A height on his body, roughened by noise, divides armour from glass. The glow, the sparks " +
      "and the end of his shadow all follow that height.",
  ],
  look: [
    "Posters and chequers bend in the shape of his body.",
    "His shadow dissolves with the edge.",
    "Dust gives away each cloaked step.",
    "Switch on the flames, the glass or the pillar: only what is behind him shows through.",
  ],
  halves: () => ["Without", "With the cloak"],
  params: {
    cloak: { label: "Cloak", choices: { auto: "Automatic", on: "On", off: "Off" } },
    strength: { label: "Refraction" },
    chroma: { label: "Colour fringes" },
    dust: { label: "Footstep dust" },
    walk: { label: "Walk" },
    flames: { label: "Flames behind" },
    pane: { label: "Glass behind" },
    twin: { label: "Second figure" },
    pillar: { label: "Pillar in front" },
  },
  reasons: {
    cloakOff: "The cloak is Off",
    noRefraction: "Refraction is 0",
  },
  caption: ({ phase }, { effect }) => (effect ? PHASES[phase] : "Effect off: plain armour"),
};
