// Fetches print.js for a view that stays out of sight, and so has no picture to print.

/** Most views that will be seen soon have started by then. */
const WAIT_MS = 2000;

export class PrintStandby {
  #needed = new AbortController();

  /** @param {import("./player.js").Player} player @param {() => boolean} wanted asked after the wait */
  begin(player, wanted) {
    this.end();
    if (player.started) return;
    const { signal } = (this.#needed = new AbortController());
    const timer = setTimeout(() => {
      if (player.busy || player.failure || !wanted()) return;
      // If this fails, the view prints its description.
      import("./print.js").then(({ standBy }) => standBy(player, signal)).catch(() => {});
    }, WAIT_MS);
    signal.addEventListener("abort", () => clearTimeout(timer));
  }

  end() {
    this.#needed.abort();
  }
}
