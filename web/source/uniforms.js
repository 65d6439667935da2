// The live values of a file's uniforms, read back from the programs that drew the last frame.
import { h } from "../element/dom.js";
import { VALUES } from "./files.js";
/** @import { Player } from "../element/player.js" */

/** Reading a uniform waits for the browser's GPU process, so a playing view is asked only this often. */
const REFRESH_MS = 250;
const COMPONENTS = "xyzw";
const UNUSED = "–";

/** @param {number} value */
const format = (value) => String(Number(value.toFixed(Math.abs(value) < 10 ? 3 : 1)));

/** Notes each program that a context is told to use, as a graphics debugger does. */
class ProgramLog {
  /** Those of the last frame, the latest first. @type {WebGLProgram[]} */
  #drawn = [];
  /** @type {WebGLProgram[]} */
  #drawing = [];

  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.gl = gl;
    const use = gl.useProgram.bind(gl);
    gl.useProgram = (program) => {
      if (program) this.#drawing.unshift(program);
      use(program);
    };
  }

  endFrame() {
    this.#drawn = [...new Set(this.#drawing)];
    this.#drawing = [];
  }

  /** From the last program that had it. @param {string} uniform @returns {ArrayLike<number> | undefined} */
  read(uniform) {
    const { gl } = this;
    for (const program of this.#drawn) {
      const location = gl.isProgram(program) && gl.getUniformLocation(program, uniform);
      if (location) return gl.getUniform(program, location);
    }
    return undefined;
  }

  stop() {
    Reflect.deleteProperty(this.gl, "useProgram");
  }
}

export class Uniforms {
  element = h("dl", { class: "uniforms" });
  /** @type {{source: (typeof VALUES)[string][string], cell: HTMLElement}[]} */
  #rows = [];
  /** @type {ProgramLog | undefined} */
  #log;
  #timer = 0;
  #player;

  /** Follows the picture until the signal is aborted. @param {Player} player @param {AbortSignal} signal */
  constructor(player, signal) {
    this.#player = player;
    player.loop.afterDraw.add(this.#afterDraw);
    signal.addEventListener("abort", () => {
      player.loop.afterDraw.delete(this.#afterDraw);
      clearTimeout(this.#timer);
      this.#log?.stop();
    });
  }

  /** @param {string} file */
  show(file) {
    this.element.replaceChildren();
    this.#rows = Object.entries(VALUES[file]).map(([name, source]) => {
      const cell = h("dd", {}, UNUSED);
      this.element.append(h("div", {}, h("dt", {}, name), cell));
      return { source, cell };
    });
    this.#player.refresh();
  }

  #afterDraw = () => {
    const { instance, loop } = this.#player;
    if (!instance) return;
    if (this.#log?.gl !== instance.gl) {
      this.#log?.stop();
      this.#log = new ProgramLog(instance.gl);
      return loop.invalidate();
    }
    this.#log.endFrame();
    this.#timer ||= window.setTimeout(() => this.#read(), loop.paused ? 0 : REFRESH_MS);
  };

  #read() {
    this.#timer = 0;
    const log = this.#log;
    if (!log || log.gl.isContextLost()) return;
    const names = new Set(this.#rows.map(({ source }) => source[0]));
    const values = new Map([...names].map((name) => [name, log.read(name)]));
    for (const { source, cell } of this.#rows) {
      const [uniform, components, column = 0] = source;
      const value = values.get(uniform);
      const numbers = value && [...components].map((letter) => value[4 * column + COMPONENTS.indexOf(letter)]);
      const text = numbers?.map(format).join(", ") ?? UNUSED;
      if (cell.textContent !== text) cell.textContent = text;
    }
  }
}
