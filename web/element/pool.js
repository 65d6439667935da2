// Shares a few WebGL contexts among all of a page's views. Browsers keep 16, and 8 on Android.

const MAX_AWAKE = 6;

/**
 * @typedef {object} Member
 * @property {number} busy calls under way; a busy member is never put to sleep
 * @property {number} lastUsed
 * @property {boolean} visible
 * @property {() => void} sleep must call release()
 * @property {() => void} wake
 */

/** The members in a document. @type {Set<Member>} */
export const members = new Set();
/** @type {Set<Member>} */
const awake = new Set();
/** @type {((value?: unknown) => void)[]} */
const waiting = [];

/** Takes a place, from the least missed member if none is free. @param {Member} member */
export async function acquire(member) {
  while (!awake.has(member) && awake.size >= MAX_AWAKE) {
    const [leastMissed] = [...awake]
      .filter(({ busy }) => !busy)
      .sort((a, b) => Number(a.visible) - Number(b.visible) || a.lastUsed - b.lastUsed);
    if (leastMissed) leastMissed.sleep();
    else await new Promise((resume) => waiting.push(resume));
  }
  awake.add(member);
}

/** Tells those who wait that somebody is no longer busy. */
export function offer() {
  for (const resume of waiting.splice(0)) resume();
}

/** Gives a place back. If nobody asks for it, a sleeper in sight gets it. @param {Member} member */
export function release(member) {
  if (!awake.delete(member)) return;
  offer();
  setTimeout(() => {
    const sleepers = [...members].filter((other) => other.visible && !awake.has(other));
    for (const sleeper of sleepers.slice(0, MAX_AWAKE - awake.size)) sleeper.wake();
  });
}
