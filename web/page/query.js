// A view's attributes as a query string, and back. Nothing here needs a DOM.
import { letters, quote } from "../element/values.js";

/** Attribute texts by name. @typedef {Record<string, string>} Settings */

/**
 * Reads an address as people type and paste it. The element checks the values.
 * @param {{search: string, hash: string}} address
 * @param {readonly string[]} names the attributes that an address may set
 * @param {string} where for the warning
 * @returns {Settings}
 */
export function readQuery({ search, hash }, names, where = "the address") {
  // An unescaped colour, as in `outline-color=#F80`, starts the fragment.
  const query = /color=(%20)*$/i.test(search) ? search + hash : search;
  /** @type {Settings} */
  const settings = {};
  const unknown = new Set();
  for (const [typed, text] of new URLSearchParams(query.replaceAll("&amp;", "&"))) {
    const name = names.find((known) => letters(known) === letters(typed));
    if (name) settings[name] = text;
    else unknown.add(quote(typed));
  }
  if (unknown.size) {
    const ignored = [...unknown].join(", ");
    console.warn(`tusi-view: ignored ${ignored} in ${where}. It takes ${names.join(", ")}.`);
  }
  return settings;
}

/** @param {Settings} settings */
export function writeQuery(settings) {
  const query = String(new URLSearchParams(settings)).replace(/=(&|$)/g, "$1");
  return query && `?${query}`;
}
