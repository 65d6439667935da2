// embed.html: one view that fills an iframe.
import { TusiView } from "../tusi.js";
import { applySettings, settingsInAddress } from "./settings.js";

const view = new TusiView();
applySettings(view, settingsInAddress());
document.querySelector("main")?.append(view);
