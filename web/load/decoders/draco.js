// Unpacks primitives with Google's Draco decoder.
import create, { wasmResponse } from "#decoders/draco";
import { starter } from "./starter.js";

const startDraco = starter(create, wasmResponse);

/** Draco's name and the size of each glTF component type. @type {Record<number, [string, number]>} */
const COMPONENTS = {
  5120: ["DT_INT8", 1],
  5121: ["DT_UINT8", 1],
  5122: ["DT_INT16", 2],
  5123: ["DT_UINT16", 2],
  5125: ["DT_UINT32", 4],
  5126: ["DT_FLOAT32", 4],
};

/**
 * Something to take from a mesh.
 * @typedef {object} Stream
 * @property {number | "indices"} id an attribute's, or else the indices, which are 32 bits wide
 * @property {number} componentType
 * @property {(size: number) => Uint8Array} makeRoom
 */

export async function start() {
  const draco = await startDraco();
  const decoder = new draco.Decoder();

  /** @param {any} mesh @param {Stream} stream */
  function take(mesh, { id, componentType, makeRoom }) {
    const attribute = id === "indices" ? undefined : decoder.GetAttributeByUniqueId(mesh, id);
    if (attribute && !draco.getPointer(attribute)) throw new Error(`it has no attribute ${id}`);
    const [type, width] = COMPONENTS[componentType];
    const size = attribute ? mesh.num_points() * attribute.num_components() * width : mesh.num_faces() * 3 * 4;
    const room = makeRoom(size);
    const start = draco._malloc(size);
    const done = attribute
      ? decoder.GetAttributeDataArrayForAllPoints(mesh, attribute, draco[type], size, start)
      : decoder.GetTrianglesUInt32Array(mesh, size, start);
    if (!done) throw new Error(`attribute ${id} has the wrong type`);
    room.set(draco.HEAPU8.subarray(start, start + size));
    draco._free(start);
  }

  /** Throws if the data is damaged. @param {Uint8Array} packed @param {Stream[]} streams */
  return (packed, streams) => {
    const mesh = new draco.Mesh();
    const status = decoder.DecodeArrayToMesh(packed, packed.length, mesh);
    if (!status.ok()) throw new Error(status.error_msg());
    for (const stream of streams) take(mesh, stream);
    draco.destroy(mesh);
  };
}
