// Writes glTF and PNG files for tests. It checks nothing, so that it can also write faulty ones.
import { crc32, deflateSync } from "node:zlib";

const COMPONENTS = { Int8Array: 5120, Uint8Array: 5121, Int16Array: 5122, Uint16Array: 5123, Uint32Array: 5125, Float32Array: 5126 };
const TYPES = { 1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4" };

const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);
const padded = (bytes, fill = 0) => Buffer.concat([bytes, Buffer.alloc(-bytes.length & 3, fill)]);

export class Gltf {
  json = { asset: { version: "2.0" }, scenes: [{ nodes: [] }] };
  #chunks = [];
  #length = 0;

  /** Appends to one of the file's lists, and returns the index. */
  add(list, entry) {
    return (this.json[list] ??= []).push(entry) - 1;
  }

  view(array, more) {
    const bytes = padded(Buffer.from(array.buffer, array.byteOffset, array.byteLength));
    const view = { buffer: 0, byteOffset: this.#length, byteLength: array.byteLength, ...more };
    this.#chunks.push(bytes);
    this.#length += bytes.length;
    return this.add("bufferViews", view);
  }

  /** Plain arrays, which may be nested, become floats. */
  accessor(values, width, more) {
    const array = Array.isArray(values) ? Float32Array.from(values.flat(2)) : values;
    return this.add("accessors", {
      bufferView: this.view(array),
      componentType: COMPONENTS[array.constructor.name],
      count: array.length / width,
      type: TYPES[width],
      ...more,
    });
  }

  /** Each attribute is an accessor's index, or a list of vectors. */
  primitive(attributes, more) {
    const made = Object.entries(attributes).map(([name, values]) => [
      name,
      Array.isArray(values) ? this.accessor(values, values[0].length) : values,
    ]);
    return { attributes: Object.fromEntries(made), ...more };
  }

  node(entry, parent) {
    const index = this.add("nodes", entry);
    (parent === undefined ? this.json.scenes[0].nodes : (this.json.nodes[parent].children ??= [])).push(index);
    return index;
  }

  /** A node with a mesh of these primitives. */
  show(primitives, more, parent) {
    return this.node({ mesh: this.add("meshes", { primitives: [primitives].flat() }), ...more }, parent);
  }

  /** Each track is [node, path, times, values, interpolation]. */
  clip(name, tracks) {
    const samplers = tracks.map(([, path, times, values, interpolation]) => ({
      input: this.accessor(times, 1),
      output: this.accessor(values, path === "weights" ? 1 : values[0].length),
      interpolation,
    }));
    const channels = tracks.map(([node, path], sampler) => ({ sampler, target: { node, path } }));
    return this.add("animations", { name, samplers, channels });
  }

  /** A texture, of PNG bytes or of an image's own properties. */
  texture(image, sampler) {
    const entry = Buffer.isBuffer(image) ? { bufferView: this.view(image), mimeType: "image/png" } : image;
    return this.add("textures", {
      source: this.add("images", entry),
      sampler: sampler && this.add("samplers", sampler),
    });
  }

  material(pbr, more) {
    return this.add("materials", { pbrMetallicRoughness: { metallicFactor: 0, ...pbr }, ...more });
  }

  require(extension) {
    this.add("extensionsUsed", extension);
    this.add("extensionsRequired", extension);
  }

  get bin() {
    return Buffer.concat(this.#chunks);
  }

  /** A .gltf whose buffer is at `uri`, or else inside it. */
  text(uri = `data:application/octet-stream;base64,${this.bin.toString("base64")}`) {
    return JSON.stringify({ buffers: [{ byteLength: this.#length, uri }], ...this.json });
  }

  glb() {
    const text = JSON.stringify({ buffers: [{ byteLength: this.#length }], ...this.json });
    const json = padded(Buffer.from(text), 32);
    const header = words(0x46546c67, 2, 28 + json.length + this.#length, json.length, 0x4e4f534a);
    return Buffer.concat([header, json, words(this.#length, 0x004e4942), ...this.#chunks]);
  }
}

/** `color(x, y)` gives red, green, blue and optionally alpha, with y = 0 at the top. */
export function png(width, height, color) {
  const rows = Buffer.alloc(height * (1 + 4 * width));
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) rows.set([...color(x, y), 255].slice(0, 4), y * (1 + 4 * width) + 1 + 4 * x);
  }
  const chunk = (name, data) => {
    const body = Buffer.concat([Buffer.from(name), data]);
    return Buffer.concat([words(data.length).swap32(), body, words(crc32(body)).swap32()]);
  };
  const header = Buffer.concat([words(width, height).swap32(), Buffer.from([8, 6, 0, 0, 0])]);
  const signature = Buffer.from("89504e470d0a1a0a", "hex");
  return Buffer.concat([signature, chunk("IHDR", header), chunk("IDAT", deflateSync(rows)), chunk("IEND", Buffer.alloc(0))]);
}

/** The attributes of a box, as a plain list of triangles. On its sides, v = 0 is the top. */
export function box(min, max) {
  const made = { POSITION: [], NORMAL: [], TEXCOORD_0: [] };
  const faces = [[2, 0, 1, 1], [2, 0, 1, -1], [0, 2, 1, 1], [0, 2, 1, -1], [1, 0, 2, 1], [1, 0, 2, -1]];
  for (const [axis, across, up, sign] of faces) {
    for (const [u, v] of [[0, 0], [1, 0], [1, 1], [0, 0], [1, 1], [0, 1]]) {
      const at = { [axis]: sign > 0, [across]: (axis === 2) === sign > 0 ? u : 1 - u, [up]: v };
      made.POSITION.push([0, 1, 2].map((i) => (at[i] ? max : min)[i]));
      made.NORMAL.push([0, 1, 2].map((i) => (i === axis ? sign : 0)));
      made.TEXCOORD_0.push([u, 1 - v]);
    }
  }
  return made;
}

/** A quaternion. */
export const turn = (axis, angle) => [0, 1, 2].map((i) => (i === axis ? Math.sin(angle / 2) : 0)).concat(Math.cos(angle / 2));

/** A matrix that scales and then moves. */
export const placing = ([x, y, z], scale = 1) => [scale, 0, 0, 0, 0, scale, 0, 0, 0, 0, scale, 0, x, y, z, 1];
