// Reads a glTF model with the `gltf` module, a new instance of which serves each load.
import createReader from "#gen/gltf.js";
import { compileWasm, instantiate } from "../element/builds.js";
import { messageOf } from "../element/failure.js";
import { baseName, guessClips, unescapePath } from "./names.js";
import { Slices } from "../element/slices.js";
import { decode } from "./decode.js";
import { shrink, sideFor } from "./images.js";
import { Refusal } from "./refusal.js";
/** @import { SourceReader, SourceFile } from "./sources.js" */

export const MODEL = /\.(glb|gltf|vrm)$/i;
export const FOREIGN = /\.(fbx|obj|dae|stl|ply|3ds|blend|max|m[ab]|usd[acz]?|pm[dx])$/i;
export const ARCHIVE = /\.(zip|7z|rar|tar|gz|unitypackage)$/i;

/** The one model among the files. A lone file of any other name is judged by its contents. @param {SourceFile[]} items */
export function findModel(items) {
  const models = items.filter(({ path }) => MODEL.test(path));
  const names = models.slice(0, 3).map(({ path }) => baseName(path));
  if (models.length > 1) throw new Refusal("several", "", names.join(", "));
  if (models.length) return models[0];
  for (const { path } of items) {
    const format = FOREIGN.exec(path)?.[1].toUpperCase();
    if (format) throw new Refusal("format", baseName(path), format);
    if (ARCHIVE.test(path)) throw new Refusal("archive", baseName(path));
  }
  if (items.length !== 1) throw new Refusal("notModel");
  return items[0];
}

/** One file on its way through src/model/gltf/gltf.h. */
class GltfReader {
  reader = 0;

  /** @param {TusiModule} module */
  constructor(module) {
    this.module = module;
  }

  /** Copies a file into the module, a piece at a time. @param {Blob} blob @param {SourceFile} item */
  async copyIn(blob, item) {
    const start = this.module._malloc(blob.size + 1);
    if (!start) throw new Refusal("memory");
    const piece = 2 ** 24;
    for (let at = 0; at < blob.size; at += piece) {
      const bytes = await blob.slice(at, at + piece).arrayBuffer().catch((error) => {
        throw new Refusal("unreadable", baseName(item.path), messageOf(error));
      });
      this.module.HEAPU8.set(new Uint8Array(bytes), start + at);
    }
    return start;
  }

  /** One of the file's strings, which the module hands over still escaped. @param {number} pointer @returns {string} */
  text(pointer) {
    return JSON.parse(`"${this.module.UTF8ToString(pointer).replace(/[^ -\uffff]/g, " ")}"`);
  }

  check() {
    const { module, reader } = this;
    if (!reader) throw new Refusal("memory");
    const code = /** @type {import("./refusal.js").Code} */ (this.text(module._gltf_refusal(reader)));
    if (!code) return;
    const detail = this.text(module._gltf_detail(reader));
    throw new Refusal(code, code === "truncated" ? baseName(unescapePath(detail)) : "", detail);
  }

  /** @param {number} start @param {number} size */
  bytes(start, size) {
    return this.module.HEAPU8.subarray(start, start + size);
  }
}

/**
 * Clip names that can be told apart in a list or an attribute.
 * @param {string[]} names
 */
function distinct(names) {
  const seen = new Set([""]);
  return names.map((name, index) => {
    const label = seen.has(name.trim()) ? `${name} #${index + 1}`.trim() : name.trim();
    seen.add(label);
    return label;
  });
}

/**
 * @param {SourceFile} model @param {SourceReader} sources @param {(share: number) => void} progress
 * @returns {Promise<import("./apply-assets.js").Hero>}
 */
export async function readModel(model, sources, progress) {
  /** @type {(from: number, to: number, index?: number, count?: number) => (share: number) => void} */
  const stage = (from, to, index = 0, count = 1) => (share) =>
    progress(from + ((to - from) * (index + share)) / count);
  const compiled = compileWasm("gltf", () => {}).catch((error) => {
    throw new Refusal("download", "gltf.wasm", messageOf(error));
  });
  const [wasm, file] = await Promise.all([compiled, sources.read(model, stage(0, 0.4))]);
  const module = await instantiate(createReader, wasm);
  const gltf = new GltfReader(module);
  const reader = (gltf.reader = module._gltf_open(await gltf.copyIn(file, model), file.size));
  gltf.check();

  const buffers = module._gltf_buffer_count(reader);
  for (let index = 0; index < buffers; index++) {
    const uri = gltf.text(module._gltf_buffer_uri(reader, index));
    if (!uri) continue;
    const item = sources.resolve(model, uri);
    const blob = await sources.read(item, stage(0.4, 0.6, index, buffers));
    module._gltf_supply(reader, index, await gltf.copyIn(blob, item), blob.size);
    gltf.check();
  }

  const slices = new Slices();
  for (let share = 0; share < 1; ) {
    share = module._gltf_step(reader);
    if (!slices.spent) continue;
    stage(0.6, 0.85)(share);
    await slices.next();
    sources.signal.throwIfAborted();
  }
  const names = Array.from({ length: module._gltf_clip_count(reader) }, (_, clip) =>
    gltf.text(module._gltf_clip_name(reader, clip)),
  );
  const { walk, idle } = guessClips(names);
  const block = module._gltf_finish(reader, idle < 0 ? walk : idle);
  gltf.check();

  const images = [];
  const count = module._gltf_image_count(reader);
  for (let index = 0; index < count; index++) {
    const uri = gltf.text(module._gltf_image_uri(reader, index));
    const inner = gltf.bytes(module._gltf_image_bytes(reader, index), module._gltf_image_size(reader, index));
    const blob = uri ? await sources.read(sources.resolve(model, uri), () => {}) : new Blob([inner]);
    const name = uri ? baseName(unescapePath(uri)) : `${baseName(model.path)} (image ${index + 1})`;
    images.push(await shrink(await decode(blob, name, false), sideFor(count)));
    stage(0.85, 1, index, count)(1);
  }
  const bytes = gltf.bytes(block, module.HEAP32[block / 4]).slice();
  return { block: bytes, clips: distinct(names), walk, idle, guessed: { walk, idle }, images };
}
