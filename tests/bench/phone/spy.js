// Runs in the page: watches WebGL calls, and knows the images that each framebuffer draws into.
const GL = WebGL2RenderingContext;
const { prototype } = GL;

export const DRAWS = ["drawArrays", "drawArraysInstanced", "drawElements", "drawElementsInstanced", "drawRangeElements"];
export const CLEARS = ["clear", "clearBufferfv", "clearBufferiv", "clearBufferuiv", "clearBufferfi"];

let hidden = false;

/** Calls `listener(gl, ...values)` before each of those methods, with its name as `this`. If it returns false, GL never sees the call. */
export function before(names, listener) {
  for (const name of [names].flat()) {
    const original = prototype[name];
    prototype[name] = function (...values) {
      if (!hidden && unseen(() => listener.call(name, this, ...values)) === false) return undefined;
      return original.apply(this, values);
    };
  }
}

/** Makes calls that no listener hears. */
export function unseen(work) {
  const was = hidden;
  hidden = true;
  try {
    return work();
  } finally {
    hidden = was;
  }
}

/** Bytes a sample, for each aspect of a format. GPUs pad three channels to four. */
const FORMATS = new Map(
  [
    ["R8 R8UI", { color: 1 }],
    ["RG8 RG8UI R16F R16UI RGB565 RGBA4 RGB5_A1", { color: 2 }],
    ["RGB RGBA RGB8 RGBA8 RGBA8UI SRGB8_ALPHA8 RGB10_A2 R11F_G11F_B10F RG16F RG16UI RG16I R32F R32UI", { color: 4 }],
    ["RGBA16F RGBA16UI RGBA16I RG32F RG32UI", { color: 8 }],
    ["RGBA32F RGBA32UI", { color: 16 }],
    ["DEPTH_COMPONENT16", { depth: 2 }],
    ["DEPTH_COMPONENT24 DEPTH_COMPONENT32F", { depth: 4 }],
    ["DEPTH24_STENCIL8 DEPTH_STENCIL", { depth: 3, stencil: 1 }],
    ["DEPTH32F_STENCIL8", { depth: 4, stencil: 1 }],
    ["STENCIL_INDEX8", { stencil: 1 }],
  ].flatMap(([names, bytes]) => names.split(" ").map((name) => [GL[name], { name, bytes }])),
);
const CANVAS_SAMPLES = 4;

/** The storage of each texture and renderbuffer, and of each context's canvas. */
const storages = new WeakMap();
/** What is attached to each framebuffer, by attachment point. */
const attachments = new WeakMap();

const BINDINGS = { [GL.TEXTURE_2D]: GL.TEXTURE_BINDING_2D, [GL.TEXTURE_2D_ARRAY]: GL.TEXTURE_BINDING_2D_ARRAY, [GL.TEXTURE_3D]: GL.TEXTURE_BINDING_3D, [GL.RENDERBUFFER]: GL.RENDERBUFFER_BINDING };
const bound = (gl, target) => gl.getParameter(BINDINGS[target] ?? GL.TEXTURE_BINDING_CUBE_MAP);

function allocate(gl, target, format, width, height, samples = 1) {
  storages.set(bound(gl, target), { format, width, height, samples: samples || 1, planes: new Map() });
}

before(["texImage2D", "texImage3D"], (gl, target, level, format, width, height) => void (level || allocate(gl, target, format, width, height)));
before(["texStorage2D", "texStorage3D"], (gl, target, levels, ...rest) => allocate(gl, target, ...rest.slice(0, 3)));
before("renderbufferStorage", allocate);
before("renderbufferStorageMultisample", (gl, target, samples, ...rest) => allocate(gl, target, ...rest, samples));

export const framebufferOf = (gl, target) => gl.getParameter(target === GL.READ_FRAMEBUFFER ? GL.READ_FRAMEBUFFER_BINDING : GL.DRAW_FRAMEBUFFER_BINDING);

/** DEPTH_STENCIL_ATTACHMENT stands for two points, and the canvas has names of its own. */
export function pointsOf(point) {
  const points = { [GL.COLOR]: [GL.COLOR_ATTACHMENT0], [GL.DEPTH]: [GL.DEPTH_ATTACHMENT], [GL.STENCIL]: [GL.STENCIL_ATTACHMENT] };
  return [GL.DEPTH_STENCIL_ATTACHMENT, GL.DEPTH_STENCIL].includes(point) ? [GL.DEPTH_ATTACHMENT, GL.STENCIL_ATTACHMENT] : (points[point] ?? [point]);
}

function attach(gl, target, point, object, level = 0, layer = 0) {
  const framebuffer = framebufferOf(gl, target);
  if (!attachments.has(framebuffer)) attachments.set(framebuffer, new Map());
  for (const each of pointsOf(point)) attachments.get(framebuffer)[object ? "set" : "delete"](each, { object, level, layer });
}

before("framebufferTexture2D", (gl, target, point, face, texture, level) => attach(gl, target, point, texture, level, face));
before("framebufferTextureLayer", attach);
before("framebufferRenderbuffer", (gl, target, point, kind, buffer) => attach(gl, target, point, buffer));

const aspectOf = (point) => ({ [GL.DEPTH_ATTACHMENT]: "depth", [GL.STENCIL_ATTACHMENT]: "stencil" })[point] ?? "color";

/** A plane is one aspect of one image. It is the same object for as long as its storage lasts. */
function planeOf(storage, aspect, level = 0, layer = 0) {
  const key = `${aspect} ${level} ${layer}`;
  if (!storage.planes.has(key)) {
    const { name, bytes } = FORMATS.get(aspect === "color" ? storage.format : (storage.depthFormat ?? storage.format));
    const { width, height, samples, canvas } = storage;
    storage.planes.set(key, { aspect, format: name, bytes: bytes[aspect], width: width >> level || 1, height: height >> level || 1, samples, canvas });
  }
  return storage.planes.get(key);
}

/** The planes of the bound framebuffer, by attachment point. */
export function planesOf(gl, target = GL.DRAW_FRAMEBUFFER) {
  const framebuffer = framebufferOf(gl, target);
  if (framebuffer) {
    const attached = [...(attachments.get(framebuffer) ?? [])];
    return new Map(attached.map(([point, { object, level, layer }]) => [point, planeOf(storages.get(object), aspectOf(point), level, layer)]));
  }
  const { drawingBufferWidth: width, drawingBufferHeight: height } = gl;
  const { antialias, depth, stencil } = gl.getContextAttributes();
  if (storages.get(gl)?.width !== width || storages.get(gl).height !== height) {
    const samples = antialias ? CANVAS_SAMPLES : 1;
    storages.set(gl, { format: GL.RGBA8, depthFormat: GL.DEPTH24_STENCIL8, width, height, samples, canvas: true, planes: new Map() });
  }
  const points = [GL.COLOR_ATTACHMENT0, depth && GL.DEPTH_ATTACHMENT, stencil && GL.STENCIL_ATTACHMENT].filter(Boolean);
  return new Map(points.map((point) => [point, planeOf(storages.get(gl), aspectOf(point))]));
}

/** The colour plane of the texture that is bound to `target`. */
export const texturePlane = (gl, target, level, layer = target) => planeOf(storages.get(bound(gl, target)), "color", level, layer);

/** The attachment points that a mask of clear() or blitFramebuffer() names, among `planes`. */
export function pointsIn(mask, planes) {
  const bits = { color: GL.COLOR_BUFFER_BIT, depth: GL.DEPTH_BUFFER_BIT, stencil: GL.STENCIL_BUFFER_BIT };
  return [...planes.keys()].filter((point) => mask & bits[aspectOf(point)]);
}
