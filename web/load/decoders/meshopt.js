// Unpacks buffer views with meshoptimizer's own decoder.
import { MeshoptDecoder } from "meshoptimizer/decoder";

/** @typedef {{count: number, byteStride: number, mode: string, filter?: string}} Layout */

export async function start() {
  await MeshoptDecoder.ready;
  /** Throws if the data is damaged. @param {Uint8Array} packed @param {Layout} layout @param {Uint8Array} room */
  return (packed, { count, byteStride, mode, filter }, room) =>
    MeshoptDecoder.decodeGltfBuffer(room, count, byteStride, packed, mode, filter);
}
