// What a view watches in the window that it is in: its size, whether it is in sight, and the
// reader's preference for reduced motion.

/**
 * @param {Element} view @param {import("./player.js").Player} player @param {() => void} onHidden
 * @param {AbortSignal} signal
 */
export function watchSurroundings(view, player, onHidden, signal) {
  const { surface, loop } = player;
  surface.observe(() => loop.invalidate(), () => player.visible, signal);
  const { window } = surface;

  const sight = new window.IntersectionObserver((entries) => {
    player.setVisible(entries[entries.length - 1].isIntersecting);
    if (!player.visible) onHidden();
  });
  sight.observe(view);
  signal.addEventListener("abort", () => sight.disconnect());
  const resume = () => {
    loop.interrupt();
    loop.poll();
  };
  window.document.addEventListener("visibilitychange", resume, { signal });

  const reducedMotion = window.matchMedia("(prefers-reduced-motion: reduce)");
  reducedMotion.addEventListener("change", ({ matches }) => player.setCalm(matches), { signal });
  player.setCalm(reducedMotion.matches);
}
