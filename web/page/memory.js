// What a tab remembers from one page to the next.

const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));

/** Whether the reader came to this page by a reload, Back or Forward. */
export const returning = navigation?.type === "reload" || navigation?.type === "back_forward";

/** A browser that blocks cookies throws on any use of storage, and then nothing is remembered. @template T @param {() => T} use */
function ifAllowed(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

/** @param {string} name @param {string} text */
export const remember = (name, text) => void ifAllowed(() => sessionStorage.setItem(`tusi-${name}`, text));

/** @param {string} name */
export const recall = (name) => ifAllowed(() => sessionStorage.getItem(`tusi-${name}`));
