// The reader's place in the guide. It is a block of text and not a number of pixels, because the
// chapters are built after the browser would restore the scroll, and their heights vary by language.

/** @typedef {{block: number, top: number}} Place */

const blocks = () => [...document.querySelectorAll(".opening, .chapter > *")];

/** The first block in sight, and where its top edge is. @returns {Place} */
export function currentPlace() {
  const boxes = blocks().map((block) => block.getBoundingClientRect());
  const block = boxes.findIndex(({ bottom }) => bottom > 0);
  return { block, top: boxes[block]?.top ?? 0 };
}

/** @param {Place} place */
export function returnTo({ block, top }) {
  const element = blocks()[block];
  if (element) scrollBy(0, element.getBoundingClientRect().top - top);
}
