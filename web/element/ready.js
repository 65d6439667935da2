// The promise of a first frame, which starts over when the scene does.

export class Ready {
  pending = false;
  /** Whether anybody has asked for the promise. */
  wanted = false;
  promise = Promise.resolve();
  /** @type {(next?: Promise<void>) => void} */
  #resolve = () => {};
  /** @type {(cause: Error) => void} */
  #reject = () => {};

  constructor() {
    this.renew();
  }

  /** Whoever still waits for the old promise gets the outcome of the new one. */
  renew() {
    const handOver = this.#resolve;
    this.wanted &&= this.pending;
    this.pending = true;
    this.promise = new Promise((resolve, reject) => {
      this.#resolve = resolve;
      this.#reject = reject;
    });
    this.promise.catch(() => {}); // Nobody has to listen.
    handOver(this.promise);
  }

  resolve() {
    this.pending = false;
    this.#resolve();
  }

  /** @param {Error} cause */
  reject(cause) {
    this.pending = false;
    this.#reject(cause);
  }
}
