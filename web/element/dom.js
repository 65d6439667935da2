// Small helpers for the DOM. They use no markup, so text stays text and a strict CSP has nothing to block.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} [attributes]
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @param {Element} view @param {string} type @param {object} detail */
export function emit(view, type, detail) {
  view.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}

/** A stroked icon on a 24 by 24 grid. @param {string} outline SVG path data */
export function icon(outline) {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(namespace, "path")).setAttribute("d", outline);
  return svg;
}

/** The element, then its ancestors, across shadow roots. @param {Element} element @returns {Element[]} */
export function lineageOf(element) {
  const parent = element.parentElement ?? /** @type {ShadowRoot | null} */ (element.parentNode)?.host;
  return [element, ...(parent ? lineageOf(parent) : [])];
}
