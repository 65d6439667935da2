// Turns recorded meshes into three.js geometry, and merges what stands still.
import { BufferAttribute, BufferGeometry, Color, Matrix4, SRGBColorSpace, Vector3 } from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";

/** Metres. Merged pieces of this size can still be culled and sorted. */
const CHUNK = 8;

/** Reads `vertex` of src/render/mesh.h. */
export function geometryOf({ vertices, indices }, skinned) {
  const data = new DataView(Uint8Array.from(vertices).buffer);
  const count = data.byteLength / 48;
  const geometry = new BufferGeometry();
  const add = (name, size, read, Type = Float32Array) => {
    const values = Type.from({ length: count * size }, (_, i) => read(Math.floor(i / size) * 48, i % size));
    geometry.setAttribute(name, new BufferAttribute(values, size));
  };
  const color = new Color();
  add("position", 3, (at, i) => data.getFloat32(at + 4 * i, true));
  add("normal", 3, (at, i) => data.getInt8(at + 12 + i) / 127);
  add("tangent", 4, (at, i) => data.getInt8(at + 16 + i) / 127);
  add("uv", 2, (at, i) => data.getFloat32(at + 20 + 4 * i, true));
  add("color", 3, (at, i) => color.setRGB(data.getUint8(at + 28 + i) / 255, 0, 0, SRGBColorSpace).r);
  // Metal, glow, the texture's layer, and the share of ambient light.
  add("finish", 4, (at, i) => (i < 3 ? data.getUint8(at + 33 + i) / [255, 32, 1][i] : 1 - data.getInt8(at + 15) / 127));
  if (skinned) {
    add("skinIndex", 4, (at, i) => data.getUint16(at + 36 + 2 * i, true), Uint16Array);
    add("skinWeight", 4, (at, i) => data.getUint8(at + 44 + i) / 255);
  }
  return geometry.setIndex(new BufferAttribute(new Uint32Array(Uint8Array.from(indices).buffer), 1));
}

function placed(source, { transform, tint, wall, material }) {
  const geometry = source.clone().applyMatrix4(new Matrix4().fromArray(transform));
  const { position, normal, tangent, uv, color } = geometry.attributes;
  const [at, across, up] = [new Vector3(), new Vector3(), new Vector3()];
  for (let i = 0; i < position.count; i++) {
    color.setXYZ(i, color.getX(i) * tint[0], color.getY(i) * tint[1], color.getZ(i) * tint[2]);
    if (!material.worldUv) continue;
    at.fromBufferAttribute(position, i).multiplyScalar(material.worldUv);
    across.fromBufferAttribute(tangent, i);
    up.fromBufferAttribute(normal, i).cross(across).multiplyScalar(tangent.getW(i));
    uv.setXY(i, at.dot(across), at.dot(up));
  }
  return geometry.setAttribute("wall", new BufferAttribute(new Float32Array(position.count).fill(wall + 1), 1));
}

/** One geometry for each material in each chunk of the floor plan. */
export function mergeStill(items, meshes) {
  const sources = new Map();
  const groups = new Map();
  for (const item of items) {
    if (!sources.has(item.vertices)) sources.set(item.vertices, geometryOf(meshes[item.vertices]));
    const key = [item.material.key, item.casts, Math.round(item.transform[12] / CHUNK), Math.round(item.transform[14] / CHUNK)].join();
    if (!groups.has(key)) groups.set(key, { item, parts: [] });
    groups.get(key).parts.push(placed(sources.get(item.vertices), item));
  }
  return [...groups.values()].map(({ item, parts }) => ({ item, geometry: mergeGeometries(parts) }));
}
