// Unpacks a model's meshopt and Draco data into the reader, which has checked what the file says
// of their size (src/model/gltf/compressed.c).
import { Slices } from "../element/slices.js";
import { dracoCounts } from "./packed-sizes.js";
import { Refusal } from "./refusal.js";
import { MAX_MEGABYTES } from "./sources.js";
/** @import { Decoding } from "./decoding.js" */
/** @import { GltfReader } from "./gltf-reader.js" */

/** GLTF_MAX_TRIANGLES. */
const MAX_TRIANGLES = 2_000_000;
const POSITION_BYTES = 12;

/** The file's JSON, whose references cgltf has checked. @typedef {any} Json */

/** A copy, since the module's memory may grow. @param {GltfReader} gltf @param {Json} range */
function packedBytes(gltf, { buffer, byteOffset = 0, byteLength }) {
  const whole = gltf.bytes(gltf.call("buffer_bytes", buffer), gltf.call("buffer_size", buffer));
  if (!(byteOffset >= 0 && byteOffset + byteLength <= whole.length)) {
    throw new Refusal("damaged", "", "compressed data reaches outside its buffer");
  }
  return whole.slice(byteOffset, byteOffset + byteLength);
}

/** @param {GltfReader} gltf @param {"unpacked_view" | "unpacked_accessor"} name @param {number[]} which @param {number} size */
function makeRoom(gltf, name, which, size) {
  const start = gltf.call(name, ...which, Math.min(size, 2 ** 31));
  gltf.check();
  return gltf.bytes(start, size);
}

/** @param {GltfReader} gltf @param {Json} json @param {Decoding} decoding */
function meshoptJobs(gltf, json, decoding) {
  return /** @type {Json[]} */ (json.bufferViews ?? []).flatMap((view, index) => {
    const layout = view.extensions?.EXT_meshopt_compression ?? view.extensions?.KHR_meshopt_compression;
    if (!layout || gltf.call("buffer_bytes", view.buffer)) return [];
    if (![layout.count, layout.byteStride].every((number) => Number.isInteger(number) && number > 0)) throw new Refusal("meshopt");
    return () => {
      const packed = packedBytes(gltf, layout);
      const room = makeRoom(gltf, "unpacked_view", [index], layout.count * layout.byteStride);
      return decoding.run("meshopt", (decode) => decode(packed, layout, room));
    };
  });
}

/** @param {GltfReader} gltf @param {Json} json @param {Decoding} decoding */
function dracoJobs(gltf, json, decoding) {
  const total = { triangles: 0, vertices: 0 };
  /** @param {Json} primitive @param {number} mesh @param {number} index */
  const jobFor = ({ attributes = {}, indices, extensions }, mesh, index) => {
    const draco = extensions?.KHR_draco_mesh_compression;
    const positions = json.accessors?.[attributes.POSITION];
    if (!draco || !positions || "bufferView" in positions) return [];
    const view = json.bufferViews?.[draco.bufferView] ?? {};
    // The accessors' counts are only a claim. The data's own are what its decoder allocates by.
    const counts = dracoCounts(packedBytes(gltf, view));
    total.triangles += counts.triangles;
    total.vertices += counts.vertices;
    /** @param {number | "indices"} id @param {number} accessor */
    const stream = (id, accessor) => ({
      id,
      componentType: json.accessors[accessor].componentType,
      makeRoom: (/** @type {number} */ size) => makeRoom(gltf, "unpacked_accessor", [mesh, index, accessor], size),
    });
    const names = Object.keys(draco.attributes ?? {}).filter((name) => name in attributes);
    return () =>
      decoding.run("draco", (decode) => {
        const streams = names.map((name) => stream(draco.attributes[name], attributes[name]));
        decode(packedBytes(gltf, view), indices === undefined ? streams : [...streams, stream("indices", indices)]);
      });
  };
  const jobs = /** @type {Json[]} */ (json.meshes ?? []).flatMap(({ primitives = [] }, mesh) =>
    /** @type {Json[]} */ (primitives).flatMap((primitive, index) => jobFor(primitive, mesh, index)),
  );
  if (total.triangles > MAX_TRIANGLES) throw new Refusal("triangles", "", String(MAX_TRIANGLES));
  if (total.vertices * POSITION_BYTES > MAX_MEGABYTES * 2 ** 20) throw new Refusal("bytes", "", String(MAX_MEGABYTES));
  return jobs;
}

/** @param {GltfReader} gltf @returns {Json} */
function jsonOf(gltf) {
  const text = new TextDecoder().decode(gltf.bytes(gltf.call("json"), gltf.call("json_size")));
  try {
    return JSON.parse(text.slice(0, text.lastIndexOf("}") + 1)); // Some exporters pad it with zeros.
  } catch {
    throw new Refusal("damaged", "", "invalid JSON");
  }
}

/** @param {GltfReader} gltf @param {Decoding} decoding @param {AbortSignal} signal @param {(share: number) => void} progress */
export async function unpack(gltf, decoding, signal, progress) {
  const compressed = gltf.call("is_compressed");
  gltf.check();
  if (!compressed) return;
  const json = jsonOf(gltf);
  const jobs = [...meshoptJobs(gltf, json, decoding), ...dracoJobs(gltf, json, decoding)];
  const slices = new Slices();
  for (const [index, job] of jobs.entries()) {
    await job();
    if (!slices.spent) continue;
    progress(index / jobs.length);
    await slices.next();
    signal.throwIfAborted();
  }
}
