// Runs in the page: counts the fragments and vertices that a frame shades, and its loops' rounds.
// Each draw is repeated by its program's twin, into a target that adds up what the twin outputs.
// That target has a depth and stencil buffer of its own, which gets the same clears and draws as
// the real one. So a fragment counts if it passes those tests when its turn comes, as on a GPU
// that tests before it shades.
import { CLEARS, DRAWS, before, planesOf } from "./spy.js";
import { add } from "./sums.js";
import { makeTwin, programInUse, useTwin } from "./twins.js";
import { countVertices } from "./vertices.js";

const GL = WebGL2RenderingContext;
/** One pixel in so many is counted, each way. Being odd, it falls on pixels' centres, and not in step with a dither. */
const STRIDE = 5;
const MOST_OUTPUTS = 4;
const ZERO = new Float32Array(4);

/** What each program has done in the frame being counted, by its id. */
let work;
/** The programs that this frame drew with before they had a twin. */
const lacking = new Set();
/** The counting framebuffers, by the plane of the real one that holds depth, or else by its first. */
const counters = new WeakMap();

const shrink = (pixels) => Math.round(pixels / STRIDE);
const shrinkBox = ([x, y, width, height]) => [shrink(x), shrink(y), shrink(x + width) - shrink(x), shrink(y + height) - shrink(y)];

function counterOf(gl, planes) {
  const tested = planes.get(GL.DEPTH_ATTACHMENT) ?? planes.get(GL.STENCIL_ATTACHMENT);
  const key = tested ?? [...planes.values()][0];
  if (counters.has(key)) return counters.get(key);
  for (const name of ["EXT_color_buffer_float", "EXT_float_blend"]) gl.getExtension(name);
  const counter = { framebuffer: gl.createFramebuffer(), size: [key.width, key.height].map((side) => Math.ceil(side / STRIDE)) };
  const [framebuffer, renderbuffer] = [gl.DRAW_FRAMEBUFFER_BINDING, gl.RENDERBUFFER_BINDING].map((name) => gl.getParameter(name));
  gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, counter.framebuffer);
  const attach = (point, format) => {
    const buffer = gl.createRenderbuffer();
    gl.bindRenderbuffer(gl.RENDERBUFFER, buffer);
    gl.renderbufferStorage(gl.RENDERBUFFER, format, ...counter.size);
    gl.framebufferRenderbuffer(gl.DRAW_FRAMEBUFFER, point, gl.RENDERBUFFER, buffer);
  };
  for (let i = 0; i < MOST_OUTPUTS; i++) attach(gl.COLOR_ATTACHMENT0 + i, gl.RGBA32F);
  if (tested) attach(gl.DEPTH_STENCIL_ATTACHMENT, gl.DEPTH24_STENCIL8);
  gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, framebuffer);
  gl.bindRenderbuffer(gl.RENDERBUFFER, renderbuffer);
  counters.set(key, counter);
  return counter;
}

/** Returns what puts back the state that counting changes. */
function save(gl) {
  const get = (...names) => names.map((name) => gl.getParameter(gl[name]));
  const calls = [
    ["bindFramebuffer", gl.DRAW_FRAMEBUFFER, ...get("DRAW_FRAMEBUFFER_BINDING")],
    ["bindFramebuffer", gl.READ_FRAMEBUFFER, ...get("READ_FRAMEBUFFER_BINDING")],
    ["bindBuffer", gl.PIXEL_PACK_BUFFER, ...get("PIXEL_PACK_BUFFER_BINDING")],
    ["useProgram", ...get("CURRENT_PROGRAM")],
    ["viewport", ...gl.getParameter(gl.VIEWPORT)],
    ["scissor", ...gl.getParameter(gl.SCISSOR_BOX)],
    ["colorMask", ...gl.getParameter(gl.COLOR_WRITEMASK)],
    ["depthMask", ...get("DEPTH_WRITEMASK")],
    ["stencilMaskSeparate", gl.FRONT, ...get("STENCIL_WRITEMASK")],
    ["stencilMaskSeparate", gl.BACK, ...get("STENCIL_BACK_WRITEMASK")],
    ["blendFuncSeparate", ...get("BLEND_SRC_RGB", "BLEND_DST_RGB", "BLEND_SRC_ALPHA", "BLEND_DST_ALPHA")],
    ["blendEquationSeparate", ...get("BLEND_EQUATION_RGB", "BLEND_EQUATION_ALPHA")],
    ...[gl.BLEND, gl.DEPTH_TEST, gl.STENCIL_TEST].map((test) => [gl.isEnabled(test) ? "enable" : "disable", test]),
  ];
  return () => calls.forEach(([name, ...values]) => gl[name](...values));
}

/** Runs `job` with the counting framebuffer in the place of the bound one. */
function inCounter(gl, job) {
  const counter = counterOf(gl, planesOf(gl));
  const restore = save(gl);
  gl.bindFramebuffer(gl.FRAMEBUFFER, counter.framebuffer);
  gl.bindBuffer(gl.PIXEL_PACK_BUFFER, null);
  gl.viewport(...shrinkBox(gl.getParameter(gl.VIEWPORT)));
  gl.scissor(...shrinkBox(gl.getParameter(gl.SCISSOR_BOX)));
  job(counter);
  restore();
}

/** The sum of each channel of each output, over the pixels that the draw could touch. */
function readSums(gl, outputs, size) {
  const [x, y, width, height] = gl.isEnabled(gl.SCISSOR_TEST) ? gl.getParameter(gl.SCISSOR_BOX) : [0, 0, ...size];
  const pixels = new Float32Array(4 * width * height);
  const sums = Array(4 * outputs).fill(0);
  for (let output = 0; output < outputs; output++) {
    gl.readBuffer(gl.COLOR_ATTACHMENT0 + output);
    gl.readPixels(x, y, width, height, gl.RGBA, gl.FLOAT, pixels);
    for (let i = 0; i < pixels.length; i++) sums[4 * output + (i & 3)] += pixels[i];
  }
  return sums.map((sum) => sum * STRIDE ** 2);
}

function countFragments(gl, known, { size }, draw) {
  const { outputs, discards, setsDepth, fragmentLoops } = known.twin;
  const drawTwin = (discarded) => {
    useTwin(known, { counted_stride: ["uniform1f", [STRIDE]], counted_discards: ["uniform1i", [discarded]] });
    draw();
  };
  gl.drawBuffers(Array.from({ length: outputs }, (_, i) => gl.COLOR_ATTACHMENT0 + i));
  gl.colorMask(true, true, true, true);
  for (let output = 0; output < outputs; output++) gl.clearBufferfv(gl.COLOR, output, ZERO);
  gl.enable(gl.BLEND);
  gl.blendEquation(gl.FUNC_ADD);
  gl.blendFunc(gl.ONE, gl.ONE);
  const restore = save(gl);
  gl.depthMask(false);
  gl.stencilMask(0);
  // A shader that sets its own depth runs before any test.
  if (setsDepth) [gl.DEPTH_TEST, gl.STENCIL_TEST].forEach((test) => gl.disable(test));
  // What is discarded was shaded all the same, but leaves no depth.
  if (discards) drawTwin(1);
  if (setsDepth) drawTwin(0);
  restore();
  if (setsDepth) gl.colorMask(false, false, false, false);
  drawTwin(0);
  const [fragments, ...rounds] = readSums(gl, outputs, size);
  return { fragments, fragmentRounds: rounds.slice(0, fragmentLoops) };
}

before(DRAWS, function (gl, ...values) {
  const known = programInUse(gl);
  if (work && !known.twin) lacking.add(known);
  if (work && known.twin) {
    inCounter(gl, (counter) => {
      const fragments = countFragments(gl, known, counter, () => gl[this](...values));
      add((work[known.twin.id] ??= {}), { draws: 1, ...fragments, ...countVertices(gl, known.twin, this, values) });
    });
  }
  // The picture itself is slow to draw and decides no count. Textures and masks may.
  return ![...planesOf(gl).values()].some(({ canvas, samples }) => canvas || samples > 1);
});

before(CLEARS, function (gl, ...values) {
  if (!work || (this !== "clear" && values[0] === gl.COLOR)) return;
  inCounter(gl, () => (this === "clear" ? gl.clear(values[0] & ~gl.COLOR_BUFFER_BIT) : gl[this](...values)));
});

before("blitFramebuffer", (gl, ...values) => {
  const mask = values[8] & ~gl.COLOR_BUFFER_BIT;
  if (!work || !mask) return;
  const source = counterOf(gl, planesOf(gl, gl.READ_FRAMEBUFFER));
  inCounter(gl, () => {
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, source.framebuffer);
    gl.blitFramebuffer(...values.slice(0, 8).map(shrink), mask, gl.NEAREST);
  });
});

/**
 * What each program does in `frame`, with whatever that returns. If a program is new, `frame` is
 * called again once it has a twin.
 */
export async function countShading(frame) {
  for (;;) {
    const programs = (work = {});
    const result = await frame();
    work = undefined;
    if (!lacking.size) return { ...result, programs };
    for (const known of lacking) await makeTwin(known);
    lacking.clear();
  }
}
