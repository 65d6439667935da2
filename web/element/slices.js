// Long work is done a slice at a time, so that the page stays responsive.

/** A third of the 50 ms from which browsers call a task long. */
const SLICE_MS = 16;

export class Slices {
  #started = performance.now();

  /** Whether this slice has had its time. */
  get spent() {
    return performance.now() - this.#started >= SLICE_MS;
  }

  /** Lets the page run, and starts the next slice. Unlike a timer, it is not slowed in a hidden tab. */
  async next() {
    const { port1, port2 } = new MessageChannel();
    port2.postMessage(0);
    await new Promise((resolve) => (port1.onmessage = resolve));
    port1.close();
    this.#started = performance.now();
  }
}
