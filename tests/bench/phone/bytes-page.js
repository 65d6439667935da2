// The traffic counter by itself, for a page's own scripts.
import { countTraffic } from "./traffic.js";

window.countTraffic = countTraffic;
