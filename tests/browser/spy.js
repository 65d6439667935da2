// Watches what views do to a page: contexts, draws, wasm instances and resizes.

/** Runs in the page, before its own scripts. */
function installSpy() {
  const contexts = [];
  const instances = [];
  const spy = (window.spy = { draws: 0, compiles: 0, resizes: 0, mostContexts: 0 });
  const after = (owner, name, note) => {
    owner[name] = new Proxy(owner[name], {
      apply(original, self, args) {
        const result = Reflect.apply(original, self, args);
        note(result, args);
        return result;
      },
    });
  };
  spy.contexts = () => contexts.map((ref) => ref.deref()).filter((gl) => gl && !gl.isContextLost());
  spy.instances = () => instances.filter((ref) => ref.deref()).length;
  after(HTMLCanvasElement.prototype, "getContext", (gl, [kind]) => {
    if (kind !== "webgl2" || !gl || spy.contexts().includes(gl)) return;
    contexts.push(new WeakRef(gl));
    spy.mostContexts = Math.max(spy.mostContexts, spy.contexts().length);
    spy.onContext?.(gl);
  });
  for (const name of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"]) {
    after(WebGL2RenderingContext.prototype, name, () => spy.draws++);
  }
  const width = Object.getOwnPropertyDescriptor(HTMLCanvasElement.prototype, "width");
  Object.defineProperty(HTMLCanvasElement.prototype, "width", {
    ...width,
    set(value) {
      if (spy.contexts().some((gl) => gl.canvas === this)) spy.resizes++;
      width.set.call(this, value);
    },
  });
  after(WebAssembly, "compileStreaming", () => spy.compiles++);
  after(WebAssembly, "instantiate", (started) => {
    started.then((instance) => instances.push(new WeakRef(instance)), () => {});
  });

  spy.frames = async (count) => {
    while (count-- > 0) await new Promise(requestAnimationFrame);
  };
  spy.until = async (condition) => {
    while (!condition()) await new Promise((resume) => setTimeout(resume, 5));
  };
  /** How many GL draws the next few display frames make. */
  spy.drawsSoon = async () => {
    await spy.frames(3);
    const before = spy.draws;
    await spy.frames(3);
    return spy.draws - before;
  };
  spy.canvasOf = (view) => view.shadowRoot.querySelector("canvas");
  spy.isAwake = (view) => spy.contexts().some((gl) => gl.canvas === spy.canvasOf(view));
  /** Everything that must survive: the picture's hash, the state and the settings. */
  spy.summary = async (view) => {
    const { data } = await view.capture();
    const hash = new Uint32Array(data.buffer).reduce((sum, pixel) => Math.imul(sum ^ pixel, 16777619), 1);
    return { hash, state: view.state, values: view.get() };
  };
}

/** For openPage's `before`. The page then has `spy`. */
export const withSpy = (page) => page.addInitScript(installSpy);

/** The size of a view whose picture does not matter. */
export const SMALL = { width: 160, height: 90 };
