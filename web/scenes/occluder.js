/** @type {import("../types.js").Presentation} */
export default {
  primary: ["mode", "silhouette", "radius", "split", "walk"],
  duration: 40,
  still: 0,
};
