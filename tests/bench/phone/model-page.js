// Both counters, for a page's own scripts. The one that is imported last hears a call first.
import { countShading } from "./shading.js";
import { countTraffic } from "./traffic.js";

window.countFrame = (frame) => countShading(() => countTraffic(frame));
