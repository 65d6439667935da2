// Runs a scene of the benchmark's module, and records what it draws for the peer.
import create from "../../build/bench/module.js";
import { runnerOf } from "../../web/bench/timing.js";
import { Instance } from "../../web/element/instance.js";

const VERTEX_BYTES = 48;
const FULL_QUALITY = 2;
let compiled;

/** @param label a scene, and after a hyphen how it is run: "cloak-turning" turns the camera */
export async function openOurs(label, width, height, values = {}) {
  const [scene, manner] = label.split("-");
  const wasm = await (compiled ??= WebAssembly.compileStreaming(fetch("/bench/module.wasm")));
  const canvas = document.createElement("canvas");
  const instantiateWasm = (imports, done) => void WebAssembly.instantiate(wasm, imports).then(done);
  const module = await create({ canvas, document, locate: () => [0, 0], instantiateWasm });
  const instance = new Instance("all", module, canvas);
  instance.open(scene);
  for (const [id, value] of Object.entries(values)) {
    if (!instance.withText(id, (name) => module._view_set(name, value))) throw new Error(id);
  }
  Object.assign(canvas, { width, height });
  module._view_resize(width, height, 1, FULL_QUALITY);
  const runner = runnerOf(instance);
  return {
    ...runner,
    skip(index) {
      // Nothing of the last picture can then be kept.
      if (manner === "turning") module._view_set_camera(index / 10, NaN, NaN);
      runner.skip(index);
    },
    instance,
    cost: () => ({ draws: module._view_draw_calls(), triangles: module._view_triangles() }),
    close: () => instance.stop(),
  };
}

/** Plain data: the scenery, each mesh's bytes, each painter's GLSL, and the state at each sample. */
export function record({ instance, skip }, count) {
  const { module } = instance;
  const frames = [];
  for (let index = 0; index < count; index++) {
    skip(index);
    module._view_step(1 / 60);
    instance.state(); // Composes the frame without drawing it.
    frames.push(JSON.parse(module.UTF8ToString(module._probe_frame(!index))));
  }
  const [meshes, painters] = [{}, {}];
  const bytes = (start, length) => Array.from(module.HEAPU8.subarray(start, start + length));
  for (const item of [...frames[0].still, ...frames.flatMap(({ items }) => items)]) {
    meshes[item.vertices] ??= {
      vertices: bytes(item.vertices, item.vertexCount * VERTEX_BYTES),
      indices: bytes(item.indices, item.indexCount * 4),
    };
    const painter = item.material.texture?.painter;
    if (painter) painters[painter] ??= module.UTF8ToString(painter);
  }
  return { frames, meshes, painters };
}
