// Runs in the page: gives each program a twin that counts its work, and that has the same inputs.
import { before, unseen } from "./spy.js";

const { prototype } = WebGL2RenderingContext;

/** By program: its `sources`, the last call that set each of its `uniforms`, and in time its `twin`. */
const programs = new Map();
const uniformNames = new WeakMap();

before("linkProgram", (gl, program) => {
  const shaders = gl.getAttachedShaders(program);
  const source = (kind) => gl.getShaderSource(shaders.find((shader) => gl.getShaderParameter(shader, gl.SHADER_TYPE) === kind));
  programs.set(program, { gl, program, sources: { vertex: source(gl.VERTEX_SHADER), fragment: source(gl.FRAGMENT_SHADER) }, uniforms: new Map() });
});

const { getUniformLocation } = prototype;
prototype.getUniformLocation = function (program, name) {
  const location = getUniformLocation.call(this, program, name);
  if (location) uniformNames.set(location, name);
  return location;
};

export const programInUse = (gl) => programs.get(gl.getParameter(gl.CURRENT_PROGRAM));

const SETTERS = Object.getOwnPropertyNames(prototype).filter((name) => /^uniform(\d|Matrix)/.test(name));
before(SETTERS, function (gl, location, ...values) {
  if (!location) return;
  const at = values.findIndex((value) => value.length !== undefined);
  if (at >= 0) {
    // An array is only lent, and may be the whole wasm heap.
    const [array, offset = 0, length] = values.splice(at);
    values.push(array.slice(offset, length ? offset + length : undefined));
  }
  programInUse(gl).uniforms.set(uniformNames.get(location), [this, values]);
});

function link({ gl, program }, { vertex, fragment, recorded }) {
  const twin = gl.createProgram();
  const shaders = [[gl.VERTEX_SHADER, vertex], [gl.FRAGMENT_SHADER, fragment]].map(([kind, text]) => {
    const shader = gl.createShader(kind);
    gl.shaderSource(shader, text);
    gl.compileShader(shader);
    gl.attachShader(twin, shader);
    return shader;
  });
  for (let i = 0; i < gl.getProgramParameter(program, gl.ACTIVE_ATTRIBUTES); i++) {
    const { name } = gl.getActiveAttrib(program, i);
    if (!name.startsWith("gl_")) gl.bindAttribLocation(twin, gl.getAttribLocation(program, name), name);
  }
  gl.transformFeedbackVaryings(twin, recorded, gl.INTERLEAVED_ATTRIBS);
  gl.linkProgram(twin);
  if (!gl.getProgramParameter(twin, gl.LINK_STATUS)) {
    throw new Error(`A counting shader failed: ${shaders.map((shader) => gl.getShaderInfoLog(shader)).join("")}${gl.getProgramInfoLog(twin)}`);
  }
  for (let i = 0; i < gl.getProgramParameter(twin, gl.ACTIVE_UNIFORM_BLOCKS); i++) {
    const block = gl.getUniformBlockIndex(program, gl.getActiveUniformBlockName(twin, i));
    gl.uniformBlockBinding(twin, i, gl.getActiveUniformBlockParameter(program, block, gl.UNIFORM_BLOCK_BINDING));
  }
  return twin;
}

/** Node does the rewriting, and says by which `id` it knows the program. */
export async function makeTwin(known) {
  const rewritten = await window.instrumentProgram(known.sources);
  known.twin = { ...rewritten, program: unseen(() => link(known, rewritten)), locations: new Map() };
}

/** Makes the twin current, with the uniforms of its program and these `own`. */
export function useTwin({ gl, twin, uniforms }, own) {
  gl.useProgram(twin.program);
  for (const [name, [setter, values]] of [...uniforms, ...Object.entries(own)]) {
    if (!twin.locations.has(name)) twin.locations.set(name, gl.getUniformLocation(twin.program, name));
    gl[setter](twin.locations.get(name), ...values);
  }
}
