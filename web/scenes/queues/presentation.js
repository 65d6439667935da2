import { because } from "../../element/reasons.js";
import { layersOf } from "./layers.js";

/** @type {import("../../types.js").Presentation} */
export default {
  primary: ["draw-order", "depth-state", "cutout", "inventory-camera", "split", "wipe"],
  duration: 16,
  still: 0,
  inventoryHeight: "16%",
  effectParams: ["draw-order"],
  disabled: (values) => ({
    ...because("unsorted", values["draw-order"] === "submitted", ["effect"]),
    ...because("inventoryMoved", values["inventory-camera"] === "main", ["main-ui", "ui-ui"]),
  }),
  c(values) {
    const state = String(values["depth-state"]).toUpperCase().replaceAll("-", "_");
    const domain = values.cutout === "blend" ? "TRANSPARENT" : "MASK";
    return [
      {
        name: "queue_item",
        header: "queue.h",
        fields: { domain: `TUSI_DOMAIN_${domain}` },
        notes: [
          `Draw it with tusi_depth_state_for(queue_item.domain, TUSI_DEPTH_${state}).`,
          `For tusi_layer_mask(): "${layersOf(values, "main").join(", ")}" for the main camera,` +
            ` "${layersOf(values, "ui").join(", ")}" for the UI camera.`,
        ],
      },
    ];
  },
};
