// Draws an SVG into pixels. As in any <img>, its scripts do not run, and it fetches nothing.
import { h } from "../element/dom.js";
import { Refusal } from "./refusal.js";

const NAMESPACE = "http://www.w3.org/2000/svg";
/** CSS pixels to each unit that does not depend on the page. @type {Record<string, number>} */
const UNITS = { "": 1, px: 1, pt: 96 / 72, pc: 16, in: 96, cm: 96 / 2.54, mm: 96 / 25.4, em: 16 };

/** Whether a file's start is that of an SVG, and not of a page that holds one. @param {string} start */
export const isSvg = (start) => /^\s*</.test(start) && /<svg[\s>]/.test(start) && !/<(!doctype )?html[\s>]/i.test(start);

/** In CSS pixels, or NaN. @param {Element} svg @param {string} name */
function lengthOf(svg, name) {
  const text = svg.getAttribute(name)?.trim() ?? "";
  return parseFloat(text) * UNITS[/[a-z%]*$/i.exec(text)?.[0].toLowerCase() ?? ""];
}

/** @param {string} text @param {string} name */
function parse(text, name) {
  // One that was copied out of a page has no namespace.
  const whole = text.trim().replace(/<svg\b(?![^>]*\sxmlns\s*=)(?=[^>]*>)/, `<svg xmlns="${NAMESPACE}"`);
  const parsed = new DOMParser().parseFromString(whole, "image/svg+xml");
  const svg = parsed.documentElement;
  if (parsed.querySelector("parsererror") || !(svg instanceof SVGSVGElement)) throw new Refusal("image", name);
  return svg;
}

/** Makes it `side` pixels long, in its own proportions. @param {SVGSVGElement} svg @param {number} side @param {string} name */
function resize(svg, side, name) {
  const stated = [lengthOf(svg, "width"), lengthOf(svg, "height")];
  const box = [svg.viewBox.baseVal?.width ?? 0, svg.viewBox.baseVal?.height ?? 0];
  const size = [stated, box].find((lengths) => lengths.every((length) => length > 0));
  if (!size) throw new Refusal("sizeless", name);
  if (!box[0]) svg.setAttribute("viewBox", `0 0 ${size.join(" ")}`);
  const [width, height] = size.map((length) => Math.ceil((length / Math.max(...size)) * side));
  svg.setAttribute("width", String(width));
  svg.setAttribute("height", String(height));
  return { width, height };
}

/**
 * Returns its pixels, and the addresses of the pictures that it links to, which are not drawn.
 * @param {Blob} blob @param {string} name @param {number} side the longer side, in pixels
 */
export async function drawSvg(blob, name, side) {
  const svg = parse(await blob.text(), name);
  const { width, height } = resize(svg, side, name);
  const linked = [...svg.querySelectorAll("image")].map(({ href }) => href.baseVal.trim()).filter((href) => /^(?!data:)./i.test(href));
  // From a blob: address, Chromium would not let the pixels of a <foreignObject> be read.
  const image = h("img", { src: `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}` });
  const pen = /** @type {CanvasRenderingContext2D} */ (h("canvas", { width, height }).getContext("2d"));
  try {
    await image.decode();
    pen.drawImage(image, 0, 0, width, height);
    return { image: { width, height, data: new Uint8Array(pen.getImageData(0, 0, width, height).data.buffer) }, linked };
  } catch {
    throw new Refusal("image", name);
  }
}
