import { PAGE_WORDS } from "./site.js";

/**
 * Shows a text area and copies its text, and says in `status` how that went.
 * @param {HTMLTextAreaElement} area @param {HTMLElement} status
 * @param {import("../types.js").Language} language
 */
export async function copyText(area, status, language) {
  area.hidden = false;
  try {
    await navigator.clipboard.writeText(area.value);
    status.textContent = PAGE_WORDS[language].copied;
  } catch {
    // A page served over plain HTTP, as to a phone on the same network, has no clipboard.
    status.textContent = PAGE_WORDS[language].copyByHand;
    area.focus();
    area.select();
  }
}
