// Loads what the page says about one scene in one language, and nothing of the others.
/** @import { Language, Presentation, Words } from "../types.js" */

/** @typedef {typeof import("../words/ui.en.js").default} Ui */
/** @typedef {{ui: Ui, words: Words, presentation: Presentation}} Texts */

/** @param {Language} language @returns {Promise<Ui>} */
export const loadUi = async (language) => (await import(`../words/ui.${language}.js`)).default;

/** @param {string} scene @param {Language} language @returns {Promise<Texts>} */
export async function loadTexts(scene, language) {
  const [ui, words, presentation] = await Promise.all([
    loadUi(language),
    import(`../scenes/${scene}/words.${language}.js`),
    import(`../scenes/${scene}/presentation.js`),
  ]);
  return { ui, words: words.default, presentation: presentation.default };
}

/** @param {Texts | undefined} texts @param {string} id @returns {import("../types.js").ParamWords} */
export function wordsFor(texts, id) {
  /** Every scene has these. @type {Record<string, string> | undefined} */
  const common = texts?.ui.params;
  return texts?.words.params[id] ?? { label: common?.[id] ?? id };
}
