// The frame is 100% of the element's height, which is its own height if the element's is automatic.
// In a page with no doctype it is the window's height instead, and CSS cannot tell the cases apart.

/** @param {HTMLElement} view @param {HTMLElement} frame @param {AbortSignal} signal */
export function avoidHeightQuirk(view, frame, signal) {
  const { compatMode, defaultView } = view.ownerDocument;
  if (compatMode !== "BackCompat" || !defaultView) return;
  function fit() {
    if (signal.aborted) return;
    frame.style.height = "auto";
    const { paddingTop, paddingBottom } = getComputedStyle(view);
    const room = view.clientHeight - parseFloat(paddingTop) - parseFloat(paddingBottom);
    const hasOwnHeight = Math.abs(room - frame.offsetHeight) > 1;
    if (hasOwnHeight) frame.style.height = "";
  }
  fit();
  // Resizing from inside an observer's callback is reported as an error.
  const observer = new defaultView.ResizeObserver(() => defaultView.requestAnimationFrame(fit));
  for (const box of [view, frame]) observer.observe(box);
  signal.addEventListener("abort", () => {
    observer.disconnect();
    frame.style.height = "";
  });
}
