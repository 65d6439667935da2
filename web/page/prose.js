// A paragraph of the guide, in which [these words](mode=1&time=MOMENT) are a link that sets its figure.

/** @param {string} text @returns {{text: string, query?: string}[]} */
export function readProse(text) {
  const runs = [...text.matchAll(/\[([^\]]+)\]\(([^)]+)\)|\[?[^[]+/g)];
  return runs.map(([whole, words, query]) => (query ? { text: words, query } : { text: whole }));
}
