// What compressed data says of its own size, so that the limits are checked before a decoder runs.

const KTX2_MAGIC = [0xab, 0x4b, 0x54, 0x58, 0x20, 0x32, 0x30, 0xbb];
const KTX2 = { width: 20, height: 24, levelCount: 40, levels: 80, levelSize: 24, unpackedLength: 16 };
const DRACO = { method: 8, flagsHigh: 10, body: 11, hasMetadata: 0x80, edgebreaker: 1 };

/** @param {Uint8Array} bytes */
export const isKtx2 = (bytes) => KTX2_MAGIC.every((byte, at) => bytes[at] === byte);

/**
 * The smallest mip level that is at least `side` long, and the most bytes that it unpacks to.
 * @param {Uint8Array} bytes @param {number} side
 */
export function chooseKtx2Level(bytes, side) {
  const header = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const word = (/** @type {number} */ at) => (at + 4 <= bytes.length ? header.getUint32(at, true) : 0);
  const [width, height] = [word(KTX2.width), word(KTX2.height)];
  const halvings = Math.floor(Math.log2(Math.max(width, height) / side));
  const level = Math.max(0, Math.min(halvings, word(KTX2.levelCount) - 1));
  const length = KTX2.levels + level * KTX2.levelSize + KTX2.unpackedLength;
  return { level, size: Math.max((4 * width * height) / 4 ** level, word(length) + word(length + 4) * 2 ** 32) };
}

/** The counts in a Draco mesh's header. They are 0 if it is cut short. @param {Uint8Array} bytes */
export function dracoCounts(bytes) {
  let at = DRACO.body;
  const number = () => {
    let value = 0;
    for (let shift = 0; at < bytes.length && shift < 35; shift += 7) {
      value += (bytes[at] & 0x7f) * 2 ** shift;
      if (bytes[at++] < 0x80) break;
    }
    return value;
  };
  const skip = (/** @type {number} */ length) => (at += length);
  const skipName = () => skip(1 + (bytes[at] ?? 0));
  /** A tree of named values. */
  const skipMetadata = () => {
    for (let left = 1, isRoot = true; left > 0 && at < bytes.length; left--, isRoot = false) {
      if (!isRoot) skipName();
      for (let entries = number(); entries > 0 && at < bytes.length; entries--) {
        skipName();
        skip(number());
      }
      left += number();
    }
  };
  if (bytes[DRACO.flagsHigh] & DRACO.hasMetadata) {
    for (let attributes = number(); attributes > 0 && at < bytes.length; attributes--) {
      number();
      skipMetadata();
    }
    skipMetadata();
  }
  if (bytes[DRACO.method] !== DRACO.edgebreaker) return { triangles: number(), vertices: number() };
  skip(1); // How the faces are traversed.
  return { vertices: number(), triangles: number() };
}
