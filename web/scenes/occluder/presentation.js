import { because } from "../../element/reasons.js";

/** @type {import("../../types.js").Presentation} */
export default {
  primary: ["mode", "silhouette", "radius", "split", "wipe", "walk"],
  duration: 40,
  still: 0,
  momentsHold: ({ walk, level }) => walk === true && level === "hall",
  effectParams: ["mode", "silhouette", "radius", "spread", "fade-time", "rim", "dither"],
  disabled: ({ mode, rays, split, wipe }) => ({
    ...because("sideView", rays, ["radius", "fade-time", "rim", "dither"]),
    ...because("wallOff", mode === 0 && !split && !wipe, ["silhouette", "radius", "spread", "fade-time", "rim", "dither"]),
    ...because("wallOff", mode === 0 && !rays, ["effect"]),
  }),
  c: (values) => [
    {
      name: "occluder",
      fields: {
        mode: String(values.mode),
        silhouette: values.silhouette,
        radius: values.radius,
        spread: values.spread,
        rim: values.rim,
        fade_time: values["fade-time"],
        dither: `TUSI_DITHER_${String(values.dither).toUpperCase().replace("-", "_")}`,
      },
    },
  ],
};
