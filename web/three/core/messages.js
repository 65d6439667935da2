// Errors and warnings. Each names the way out.
/** @import { Object3D, WebGLRenderer } from "three" */

export const NEEDS_WEBGL =
  "the effects are GLSL, which a WebGPURenderer cannot run. Use the WebGLRenderer of \"three\".";

/** @type {Set<string>} */
const said = new Set();

/** @param {string} message */
export function warnOnce(message) {
  if (said.has(message)) return;
  said.add(message);
  console.warn(`tusi: ${message}`);
}

/** @param {unknown} allowed @param {string} message */
export function demand(allowed, message) {
  if (!allowed) throw new TypeError(`tusi: ${message}`);
}

/** @param {WebGLRenderer} renderer */
export function demandRenderer(renderer) {
  demand(!(/** @type {any} */ (renderer)?.isWebGPURenderer), NEEDS_WEBGL);
  demand(renderer?.renderBufferDirect, "the first argument must be a WebGLRenderer.");
}

/** @param {Object3D} object */
export const demandObject = (object) =>
  demand(object?.isObject3D, "that is no Object3D. Of a loaded glTF, pass `gltf.scene`.");

/** @param {number} seconds */
export const demandSeconds = (seconds) =>
  demand(Number.isFinite(seconds), "update() needs the seconds since the last frame.");
