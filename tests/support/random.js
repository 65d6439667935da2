// Seeded choices, so that a failure can be run again.

/** @param {number} seed */
export function seeded(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b9) || 1;
  /** From 0 up to 1, by xorshift. */
  function next() {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  }
  /** @template T @param {readonly T[]} items */
  const pick = (items) => items[Math.floor(next() * items.length)];
  return { next, pick };
}
