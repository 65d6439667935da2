// Defines <tusi-view>. Importing this where there is no DOM, as on a server, does nothing.
import { TusiView } from "./element/view.js";

if (globalThis.customElements && !customElements.get("tusi-view")) {
  customElements.define("tusi-view", TusiView);
}

export { TusiView };
