/** @type {import("../../types.js").Presentation} */
export default {
  primary: ["cloak", "strength", "chroma", "dust", "split"],
  duration: 24,
  still: 0,
  c: ({ strength, chroma, dust }) => [{ name: "cloak", fields: { strength, chroma, dust } }],
};
