// Totals of counted work, in the page and in Node.

/** Adds numbers and lists of numbers to `total`, key by key. */
export function add(total, more, weight = 1) {
  for (const [key, value] of Object.entries(more)) {
    total[key] = Array.isArray(value) ? value.map((each, i) => weight * each + (total[key]?.[i] ?? 0)) : weight * value + (total[key] ?? 0);
  }
}
