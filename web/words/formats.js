// Numbers that read the same in both languages.

/** @param {number} share */
export const percent = (share) => `${Math.round(share * 100)}%`;

/** @param {number} hours */
export function clock(hours) {
  const minutes = Math.round(hours * 60);
  return `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, "0")}`;
}
