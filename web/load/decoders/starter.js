// Starts a decoder that Emscripten built.

/**
 * The wasm is compiled once a page. Each load gets an instance of its own, whose memory goes with it.
 * @template Decoder
 * @param {(options: object) => Promise<Decoder>} create @param {() => Promise<Response>} wasmResponse
 * @returns {() => Promise<Decoder>}
 */
export function starter(create, wasmResponse) {
  /** @type {WebAssembly.Module | undefined} */
  let wasm;
  return async () => {
    if (!wasm) {
      const response = await wasmResponse();
      if (!response.ok) throw new Error(`HTTP ${response.status}`);
      wasm = await WebAssembly.compile(await response.arrayBuffer());
    }
    const compiled = wasm;
    return new Promise((resolve, reject) => {
      /** @param {WebAssembly.Imports} imports @param {(instance: WebAssembly.Instance) => void} done */
      const instantiateWasm = (imports, done) => {
        WebAssembly.instantiate(compiled, imports).then(done, reject);
        return {};
      };
      // It would log what it also throws.
      create({ instantiateWasm, printErr() {} }).then(resolve, reject);
    });
  };
}
