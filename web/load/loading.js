// The way into this folder, which a view fetches when it first has something to load.
import { DropZones } from "./drop-zones.js";
import { Loader } from "./loader.js";
import { Panel } from "./panel.js";

/** @param {import("./loader.js").Host} host */
export function createLoading(host) {
  const loader = new Loader(host);
  return { loader, panel: new Panel(loader), dropZones: new DropZones(loader) };
}
