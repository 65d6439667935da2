// Fills the screen with a view. Where there is no Fullscreen API, as on iPhones, it covers the page.

export class FullScreen {
  #frame;
  #onChange;

  /** @param {HTMLElement} frame what fills the screen @param {() => void} onChange */
  constructor(frame, onChange) {
    this.#frame = frame;
    this.#onChange = onChange;
    frame.onfullscreenchange = () => this.#native || this.fill(false);
    frame.addEventListener("keydown", ({ key }) => key === "Escape" && this.fill(false));
  }

  get full() {
    return this.#frame.classList.contains("full");
  }

  /** Whether the main controls lie over the picture. */
  get tuning() {
    return this.#frame.classList.contains("tuning");
  }

  set tuning(shown) {
    this.#frame.classList.toggle("tuning", shown);
    this.#onChange();
  }

  /** @param {boolean} full */
  fill(full) {
    const frame = this.#frame;
    const page = frame.ownerDocument;
    frame.classList.toggle("full", full);
    // An upright screen has room for them under the figure.
    this.tuning = full && matchMedia("(orientation: portrait)").matches;
    if (full && page.fullscreenEnabled) frame.requestFullscreen().catch(() => {});
    else if (this.#native) void page.exitFullscreen();
  }

  get #native() {
    return /** @type {ShadowRoot} */ (this.#frame.getRootNode()).fullscreenElement === this.#frame;
  }
}
