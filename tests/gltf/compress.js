// Compresses test files: Draco and meshopt with their makers' encoders, and KTX2 by hand.
import draco3d from "draco3dgltf";
import { MeshoptEncoder } from "meshoptimizer/encoder";

const WIDTHS = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4, MAT4: 16 };
const ARRAYS = { 5121: Uint8Array, 5123: Uint16Array, 5125: Uint32Array, 5126: Float32Array };

const bytesOf = (file, { byteOffset, byteLength }) => Uint8Array.from(file.bin.subarray(byteOffset, byteOffset + byteLength));
const valuesOf = (file, { bufferView, componentType }) => new ARRAYS[componentType](bytesOf(file, file.json.bufferViews[bufferView]).buffer);

/** Moves each primitive's attributes and indices into Draco data. */
export async function withDraco(file, { sequential = false, metadata = false } = {}) {
  const draco = await draco3d.createEncoderModule();
  const { accessors } = file.json;
  for (const primitive of file.json.meshes.flatMap(({ primitives }) => primitives)) {
    const [builder, mesh, encoder, packed] = [new draco.MeshBuilder(), new draco.Mesh(), new draco.Encoder(), new draco.DracoInt8Array()];
    const { count } = accessors[primitive.attributes.POSITION];
    const indices = primitive.indices === undefined ? Array(count).keys() : valuesOf(file, accessors[primitive.indices]);
    const corners = Uint32Array.from(indices);
    builder.AddFacesToMesh(mesh, corners.length / 3, corners);
    const attributes = {};
    for (const [name, index] of Object.entries(primitive.attributes)) {
      const accessor = accessors[index];
      const values = valuesOf(file, accessor);
      const add = { Float32Array: "AddFloatAttribute", Uint16Array: "AddUInt16Attribute", Uint8Array: "AddUInt8Attribute" }[values.constructor.name];
      attributes[name] = builder[add](mesh, name === "POSITION" ? draco.POSITION : draco.GENERIC, count, WIDTHS[accessor.type], values);
      primitive.attributes[name] = file.add("accessors", { ...accessor, bufferView: undefined });
    }
    if (metadata) {
      const notes = new draco.Metadata();
      new draco.MetadataBuilder().AddStringEntry(notes, "author", "Tusi's tests");
      builder.AddMetadata(mesh, notes);
      builder.SetMetadataForAttribute(mesh, 0, notes);
    }
    encoder.SetEncodingMethod(sequential ? draco.MESH_SEQUENTIAL_ENCODING : draco.MESH_EDGEBREAKER_ENCODING);
    const length = encoder.EncodeMeshToDracoBuffer(mesh, packed);
    const bufferView = file.view(Int8Array.from({ length }, (_, i) => packed.GetValue(i)));
    primitive.indices = file.add("accessors", { componentType: 5123, type: "SCALAR", count: corners.length });
    primitive.extensions = { KHR_draco_mesh_compression: { bufferView, attributes } };
  }
  file.require("KHR_draco_mesh_compression");
  return file;
}

/** Moves every accessor's view, animations' too, into meshopt data. */
export async function withMeshopt(file, extension = "EXT_meshopt_compression") {
  await MeshoptEncoder.ready;
  const { json } = file;
  const indices = new Set(json.meshes.flatMap(({ primitives }) => primitives.map((primitive) => primitive.indices)));
  let unpackedLength = 0;
  for (const [index, { bufferView, count }] of json.accessors.entries()) {
    const view = json.bufferViews[bufferView];
    const layout = { count, byteStride: view.byteLength / count, mode: indices.has(index) ? "TRIANGLES" : "ATTRIBUTES" };
    file.view(MeshoptEncoder.encodeGltfBuffer(bytesOf(file, view), count, layout.byteStride, layout.mode));
    Object.assign(view, { buffer: 1, byteOffset: unpackedLength, extensions: { [extension]: { ...json.bufferViews.pop(), ...layout } } });
    unpackedLength += view.byteLength;
  }
  json.buffers = [{ byteLength: file.bin.length }, { byteLength: unpackedLength, extensions: { [extension]: { fallback: true } } }];
  file.require(extension);
  return file;
}

/** A UASTC block of one colour: mode 8's five bits, and then RGBA. */
function solidBlock([red, green, blue]) {
  const block = Buffer.alloc(16);
  block.writeBigUInt64LE(0x17n | (BigInt(red | (green << 8) | (blue << 16)) << 5n) | (255n << 29n));
  return block;
}

/** A square sRGB UASTC texture. `color(u, v, level)` gives each block of 4 by 4 pixels. */
export function ktx2(side, color, levelCount = 1) {
  const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);
  const levels = Array.from({ length: levelCount }, (_, level) => {
    const blocks = Math.ceil(side / 2 ** level / 4);
    return Buffer.concat(Array.from({ length: blocks ** 2 }, (_, i) => solidBlock(color((i % blocks) / blocks, Math.floor(i / blocks) / blocks, level))));
  });
  const [UASTC, BT709, SRGB] = [166, 1, 2];
  const format = words(44, 0, 2 | (40 << 16), UASTC | (BT709 << 8) | (SRGB << 16), 0x0303, 16, 0, 127 << 16, 0, 0, 2 ** 32 - 1);
  const formatStart = 80 + 24 * levelCount;
  const padding = Buffer.alloc(-(formatStart + format.length) & 15);
  let end = formatStart + format.length + padding.length + levels.reduce((sum, { length }) => sum + length, 0);
  const index = levels.map(({ length }) => words((end -= length), 0, length, 0, length, 0));
  const header = words(0, 1, side, side, 0, 0, 1, levelCount, 0, formatStart, format.length, 0, 0, 0, 0, 0, 0);
  return Buffer.concat([Buffer.from("ab4b5458203230bb0d0a1a0a", "hex"), header, ...index, format, padding, ...levels.toReversed()]);
}

/** A texture whose only image is in an extension. */
export function textureIn(file, extension, bytes, mimeType) {
  if (!file.json.extensionsRequired?.includes(extension)) file.require(extension);
  return file.add("textures", { extensions: { [extension]: { source: file.add("images", { bufferView: file.view(bytes), mimeType }) } } });
}

export const ktx2Texture = (file, bytes) => textureIn(file, "KHR_texture_basisu", bytes, "image/ktx2");
