import { because } from "../../element/reasons.js";

const ROOM_PARAMS = ["rooms-lit", "room-depth", "facade", "furniture", "blinds", "reflections", "mirrored", "rooms", "effect"];

/** @type {import("../../types.js").Presentation} */
export default {
  primary: ["building-view", "hour", "rooms-lit", "room-depth", "facade", "split", "wipe"],
  duration: 30,
  still: 0,
  effectParams: ["room-depth", "furniture"],
  disabled: ({ "building-view": view, facade }) => ({
    ...because("noFacade", !facade, ["blinds"]),
    ...because("wireframe", view === "wireframe", ROOM_PARAMS),
  }),
  c: (values) => [
    {
      name: "interior",
      fields: {
        depth: values["room-depth"],
        lit: values["rooms-lit"],
        facade: Number(values.facade),
        ...(!values.furniture && { furnished: 0 }),
        ...(!values.blinds && { blinds: 0, curtains: 0 }),
        ...(!values.reflections && { reflection: 0 }),
        ...(!values.mirrored && { mirrored: 0 }),
      },
      notes: ["The time of day is your game's: set daylight and sunlight from its sky and sun."],
    },
  ],
};
