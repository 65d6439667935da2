// embed.html: one view that fills an iframe.
import { TusiView } from "../tusi.js";
import { applySettings, settingsInAddress } from "./settings.js";

const view = new TusiView();
applySettings(view, settingsInAddress());
document.querySelector("main")?.append(view);

const controls = /** @type {HTMLElement} */ (view.shadowRoot?.querySelector("[part=controls]"));

function markOverflow() {
  const hiddenBelow = controls.scrollHeight - controls.clientHeight - controls.scrollTop;
  document.body.classList.toggle("more-below", hiddenBelow > 1);
}

controls.onscroll = markOverflow;
const resizes = new ResizeObserver(markOverflow);
for (const part of [controls, ...controls.children]) resizes.observe(part);
