// Where bytes come from: files on this device, or addresses.
import { messageOf } from "../element/failure.js";
import { baseName, findSideFile, unescapePath } from "./names.js";
import { Refusal } from "./refusal.js";

/** For all that one load reads, together. */
export const MAX_MEGABYTES = 200;
/** A download that brings nothing for this long has stalled, and no first frame waits for it. */
const STALL_SECONDS = 3;
/** After this long it has failed. */
const GIVE_UP_SECONDS = 60;

/** @typedef {string | URL | Blob} Single */
/** @typedef {Single | Iterable<Single>} Source */
/** @typedef {{path: string, blob?: Blob, url?: string}} SourceFile `path` is how the reader knows it. */

/** @param {unknown} source @returns {SourceFile[]} */
export function filesOf(source) {
  if (source instanceof Blob) {
    const file = /** @type {Partial<File>} */ (source);
    return [{ path: file.webkitRelativePath || file.name || "", blob: source }];
  }
  if (source instanceof URL || (typeof source === "string" && source.trim())) {
    const url = String(source).trim();
    return [{ path: /^(data|blob):/.test(url) ? "" : unescapePath(url.split(/[?#]/)[0]), url }];
  }
  const listed = source && typeof source === "object" && Symbol.iterator in source;
  const items = listed ? [.../** @type {Iterable<unknown>} */ (source)].flatMap(filesOf) : [];
  if (!items.length) throw new TypeError("load() takes a URL, a File, a list of them, or null.");
  return items;
}

/** Leaves out what operating systems scatter in folders. @param {SourceFile[]} items */
export const withoutSystemFiles = (items) =>
  items.filter(({ path, url }) => url || !/^(\.|thumbs\.db$|desktop\.ini$)/i.test(baseName(path)));

/** Reads the files of one load, within the limit. */
export class SourceReader {
  #left = MAX_MEGABYTES * 2 ** 20;
  #onStall;

  /** @param {SourceFile[]} items @param {AbortSignal} signal @param {() => void} onStall */
  constructor(items, signal, onStall) {
    this.#onStall = onStall;
    this.items = items;
    this.signal = signal;
  }

  /** @param {SourceFile} item @param {(share: number) => void} progress @returns {Promise<Blob>} */
  async read(item, progress) {
    this.signal.throwIfAborted();
    if (!item.blob) return this.#download(item, progress);
    this.#take(item.blob.size);
    return item.blob;
  }

  /**
   * The file that `model` refers to. A model from this device never causes a download.
   * @param {SourceFile} model @param {string} uri
   * @returns {SourceFile}
   */
  resolve(model, uri) {
    const found = findSideFile(this.items, model.path, uri);
    if (found) return found;
    const path = unescapePath(uri);
    if (!model.url || /^(data|blob):/.test(model.url)) throw new Refusal("missing", "", baseName(path));
    // Exporters often leave a name's # and % unencoded.
    const address = uri.replace(/#|%(?![0-9a-f]{2})/gi, encodeURIComponent);
    return { path, url: new URL(address, model.url).href };
  }

  /** @param {number} bytes */
  #take(bytes) {
    this.#left -= bytes;
    if (this.#left < 0) throw new Refusal("bytes", "", String(MAX_MEGABYTES));
  }

  /** Waits for the server's next word, but not for ever. @template T @param {Promise<T>} answer @param {SourceFile} item @returns {Promise<T>} */
  #hear(answer, item) {
    return new Promise((resolve, reject) => {
      const giveUp = () => reject(Refusal.because("download", "silent", baseName(item.path), String(GIVE_UP_SECONDS)));
      const timers = [setTimeout(this.#onStall, STALL_SECONDS * 1000), setTimeout(giveUp, GIVE_UP_SECONDS * 1000)];
      answer.then(resolve, reject).finally(() => timers.forEach(clearTimeout));
    });
  }

  /** @param {SourceFile} item @param {(share: number) => void} progress */
  async #download(item, progress) {
    let reader;
    try {
      const response = await this.#hear(fetch(item.url ?? "", { signal: this.signal }), item);
      reader = response.body?.getReader();
      if (!response.ok || !reader) throw new Error(`HTTP ${response.status}`);
      item.url = response.url; // Side files lie beside where a redirect led.
      const length = Number(response.headers.get("Content-Length"));
      if (length > this.#left) this.#take(length);
      const chunks = [];
      let received = 0;
      for (let next; !(next = await this.#hear(reader.read(), item)).done; ) {
        this.#take(next.value.length);
        chunks.push(next.value);
        received += next.value.length;
        // A compressed or chunked response does not tell how much is to come.
        progress(received / (length >= received ? length : received + 2 ** 22));
      }
      return new Blob(chunks);
    } catch (error) {
      reader?.cancel().catch(() => {});
      if (error instanceof Refusal) throw error;
      const onDisk = location.protocol === "file:" && !/^(https?|data|blob):/i.test(item.url ?? "");
      if (onDisk) throw Refusal.because("download", "fromDisk", baseName(item.path));
      throw new Refusal("download", baseName(item.path), messageOf(error));
    }
  }
}
