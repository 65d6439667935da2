// Style sheets for a shadow root. They are adopted, since a strict CSP blocks <style>.
/* eslint-disable no-restricted-syntax -- the one place that checks for constructed sheets */
import { h } from "./dom.js";

/** Each document's parsed sheets, by their text. @type {WeakMap<Document, Map<string, CSSStyleSheet>>} */
const parsed = new WeakMap();
/** What each root was given. @type {WeakMap<ShadowRoot, Set<string>>} */
const given = new WeakMap();

/** Adds CSS to a root, parsing it once a document. @param {ShadowRoot} root @param {string} css */
export function adopt(root, css) {
  const texts = given.get(root) ?? new Set();
  if (texts.has(css)) return;
  given.set(root, texts.add(css));
  if (root.adoptedStyleSheets) readopt(root);
  else root.append(h("style", {}, css)); // Safari before 16.4 cannot construct a sheet.
}

/** A sheet belongs to one document, so a root loses them all by moving to another. @param {ShadowRoot} root */
export function readopt(root) {
  const { ownerDocument } = root;
  const window = ownerDocument.defaultView;
  if (!root.adoptedStyleSheets || !window) return;
  const sheets = parsed.get(ownerDocument) ?? new Map();
  parsed.set(ownerDocument, sheets);
  for (const css of given.get(root) ?? []) {
    if (!sheets.has(css)) sheets.set(css, new window.CSSStyleSheet()).get(css).replaceSync(css);
    const sheet = sheets.get(css);
    if (!root.adoptedStyleSheets.includes(sheet)) {
      root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
    }
  }
}
