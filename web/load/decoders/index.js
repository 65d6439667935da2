// Each decoder is downloaded when a file first needs it, and is named by the code of its refusal.
// tusi.standalone.js replaces this file with an empty table.

export const DECODERS = {
  draco: () => import("./draco.js").then(({ start }) => start()),
  meshopt: () => import("./meshopt.js").then(({ start }) => start()),
  ktx2: () => import("./ktx2.js").then(({ start }) => start()),
};
