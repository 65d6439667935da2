// Sound files, each with one of the things that exporters really write.
import { Gltf, box, placing, png, turn } from "./builder.js";

export const BODY = box([-0.3, 0, -0.2], [0.3, 1.8, 0.2]);
const QUAD = [[0, 0, 0], [1, 0, 0.2], [1, 2, 0], [0, 2, 0.4]];
const RIBBON = [[0, 0, 0], [1, 0, 0], [0, 1, 0.3], [1, 1, 0], [0, 2, 0], [1, 2, 0.5]];
const DOT = png(1, 1, () => [255, 255, 255]);

/** Runs `write` on a new file, and returns the file. */
export function made(write) {
  const file = new Gltf();
  write(file);
  return file;
}

/** One box, whose material `paint(file)` gives. */
export const block = (paint = () => undefined) =>
  made((file) => file.show(file.primitive(BODY, { material: paint(file) })));

/**
 * A skinned column on a chain of `count` joints, with the clips Idle (a lean) and Walk (a bend).
 * Like Mixamo's, it is modelled in centimetres under a node that scales it by 0.01.
 */
export function column({ count = 3, weightsAs = Float32Array, material = () => undefined } = {}) {
  const file = new Gltf();
  const rise = 180 / count;
  const joints = [file.node({}, file.node({ scale: [0.01, 0.01, 0.01], translation: [0, 0.5, 0] }))];
  while (joints.length < count) joints.push(file.node({ translation: [0, rise, 0] }, joints.at(-1)));
  const segments = joints.map((_, i) => box([-30, i * rise, -20], [30, (i + 1) * rise, 20]));
  const all = (name) => segments.flatMap((segment) => segment[name]);
  const full = { Float32Array: 1, Uint8Array: 255, Uint16Array: 65535 }[weightsAs.name];
  const levels = all("POSITION").map(([, y]) => Math.min(Math.round(y / rise), count - 1));
  const attributes = {
    POSITION: all("POSITION"),
    NORMAL: all("NORMAL"),
    TEXCOORD_0: all("TEXCOORD_0"),
    JOINTS_0: file.accessor(Uint16Array.from(levels.flatMap((at) => [Math.max(at - 1, 0), at, 0, 0])), 4),
    WEIGHTS_0: file.accessor(weightsAs.from(levels.flatMap(() => [0.2 * full, 0.8 * full, 0, 0])), 4, { normalized: full > 1 }),
  };
  const inverseBindMatrices = file.accessor(joints.map((_, i) => placing([0, -i * rise, 0])), 16);
  file.show(file.primitive(attributes, { material: material(file) }), { skin: file.add("skins", { joints, inverseBindMatrices }) });
  file.clip("Idle", [[joints[0], "rotation", [0, 1, 2], [turn(2, 0), turn(2, 0.1), turn(2, 0)]]]);
  file.clip("Walk", [[joints[count >> 1], "rotation", [0, 0.5, 1], [turn(0, -0.6), turn(0, 0.6), turn(0, -0.6)]]]);
  return Object.assign(file, { joints });
}

const changed = (file, change) => (change(file), file);

const indexed = (Indices) =>
  made((file) => file.show(file.primitive({ POSITION: QUAD }, { indices: file.accessor(Indices.of(0, 1, 2, 0, 2, 3), 1) })));

const moving = (tracks) =>
  made((file) => {
    const node = file.show(file.primitive(BODY), { translation: [0, 1, 0] });
    file.clip("Move", tracks.map((track) => [node, ...track]));
  });

/** Two nodes share a mesh with two targets. The clip moves the weights of the second, which is turned. */
const morphing = (weights, interpolation) =>
  made((file) => {
    const targets = [0, 1].map((axis) => ({ POSITION: file.accessor(RIBBON.map(([, y]) => [0, 1, 2].map((i) => (i === axis ? y / 4 : 0))), 3) }));
    file.show(file.primitive({ POSITION: RIBBON }, { targets }));
    file.json.meshes[0].weights = [0.5, 0.25];
    const node = file.node({ mesh: 0, rotation: turn(1, 1), scale: [2, 1, 1] });
    file.clip("Bend", [[node, "weights", [0, 0.5, 1], weights, interpolation]]);
  });

const sparse = (more) =>
  made((file) => {
    const indices = { bufferView: file.view(Uint8Array.of(1, 2)), componentType: 5121 };
    const values = { bufferView: file.view(Float32Array.of(2, 0, 1, 0, 3, 0)) };
    file.show(file.primitive({ POSITION: file.accessor(QUAD.slice(0, 3), 3, { sparse: { count: 2, indices, values }, ...more }) }));
  });

/** three.js reads each of these the same way. */
export const MODELS = {
  "no indices": () => block(),
  "8-bit indices and no normals": () => indexed(Uint8Array),
  "16-bit indices": () => indexed(Uint16Array),
  "32-bit indices": () => indexed(Uint32Array),
  "a strip": () => made((file) => file.show(file.primitive({ POSITION: RIBBON }, { mode: 5 }))),
  "a fan": () => made((file) => file.show(file.primitive({ POSITION: QUAD }, { mode: 6 }))),
  "points and lines beside triangles": () =>
    made((file) => file.show([0, 1, 2, 3, 4].map((mode) => file.primitive({ POSITION: RIBBON }, { mode })))),
  "a sparse accessor": () => sparse(),
  "a sparse accessor over zeros": () => sparse({ bufferView: undefined }),
  "interleaved attributes": () =>
    made((file) => {
      const rows = BODY.POSITION.flatMap((position, i) => [...position, ...BODY.NORMAL[i]]);
      const bufferView = file.view(Float32Array.from(rows), { byteStride: 24 });
      const at = (byteOffset) => file.add("accessors", { bufferView, byteOffset, componentType: 5126, type: "VEC3", count: 36 });
      file.show(file.primitive({ POSITION: at(0), NORMAL: at(12) }));
    }),
  "quantized attributes": () =>
    made((file) => {
      file.require("KHR_mesh_quantization");
      const packed = (Type, name, scale, more) =>
        file.accessor(Type.from(BODY[name].flat(), (value) => value * scale), BODY[name][0].length, more);
      const attributes = {
        POSITION: packed(Int16Array, "POSITION", 10000),
        NORMAL: packed(Int8Array, "NORMAL", 127, { normalized: true }),
        TEXCOORD_0: packed(Uint16Array, "TEXCOORD_0", 65535, { normalized: true }),
      };
      const material = file.material({ baseColorTexture: { index: file.texture(DOT) } });
      file.show(file.primitive(attributes, { material }), { scale: [1e-4, 1e-4, 1e-4] });
    }),
  "primitives that share vertices": () =>
    made((file) => {
      const { attributes } = file.primitive(BODY);
      const materials = [file.material({ baseColorFactor: [1, 0, 0, 1] }), file.material({}, { doubleSided: true }), file.material({})];
      const part = (material, i) => ({ attributes, material, indices: file.accessor(Uint8Array.of(0, 1, 2, 3, 4, 5).map((at) => at + 3 * i), 1) });
      file.show(materials.map(part));
    }),
  "a Z-up matrix, and a mesh used twice": () =>
    made((file) => {
      const root = file.node({ matrix: [79, 0, 0, 0, 0, 0, -79, 0, 0, 79, 0, 0, 500, 6, 7, 1] });
      file.show(file.primitive(BODY), { rotation: turn(0, Math.PI / 2) }, root);
      file.node({ mesh: 0, translation: [1, 0, 0], rotation: turn(1, 0.7), scale: [1, 0.5, 2] }, root);
    }),
  "mirrored nodes, still and moving": () =>
    made((file) => {
      file.show(file.primitive(BODY), { scale: [-1, 1, 1] });
      file.node({ mesh: 0, matrix: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1, 0, 0, 0, 1, 1] });
      file.show(file.primitive({ POSITION: RIBBON }), { scale: [1, 1, -1], translation: [-2, 0, 0] });
      const node = file.node({ mesh: 0, scale: [-1, 1, 1], translation: [2, 0, 0] });
      file.clip("Turn", [[node, "rotation", [0, 1], [turn(1, 0), turn(1, 1)]]]);
    }),
  "a second scene as the default": () =>
    changed(block(), (file) => {
      file.json.scene = file.add("scenes", { nodes: [file.add("nodes", { mesh: 0, rotation: turn(2, 1) })] });
    }),
  "vertex colours times a base colour": () =>
    made((file) => {
      const material = file.material({ baseColorFactor: [0.5, 1, 0.2, 0.5] }, { alphaMode: "BLEND" });
      const bytes = file.accessor(Uint8Array.from({ length: 144 }, (_, i) => (i * 37) % 256), 4, { normalized: true });
      file.show(file.primitive({ ...BODY, COLOR_0: bytes }, { material }));
      file.show(file.primitive({ POSITION: RIBBON, COLOR_0: RIBBON.map((_, i) => [i / 6, 0.5, 1]) }));
    }),
  "a texture transform on the second uv set": () =>
    made((file) => {
      file.require("KHR_texture_transform");
      const KHR_texture_transform = { offset: [0.1, 0.3], rotation: 0.5, scale: [2, 2], texCoord: 1 };
      const material = file.material({ baseColorTexture: { index: file.texture(DOT), extensions: { KHR_texture_transform } } });
      file.show(file.primitive({ ...BODY, TEXCOORD_1: BODY.POSITION.map(([x, y]) => [y, x]) }, { material }));
    }),
  "default morph weights": () =>
    made((file) => {
      const targets = [0, 1].map((axis) => ({ POSITION: file.accessor(RIBBON.map(([, y]) => [0, 1, 2].map((i) => (i === axis ? y : 0))), 3) }));
      file.show(file.primitive({ POSITION: RIBBON }, { targets }));
      file.json.meshes[0].weights = [0.5, 0.25];
    }),
  "animated morph weights": () => morphing([[0.5, 0.25], [1, 0], [-0.5, 2]]),
  "cubic morph weights": () => morphing([[0, 0], [0, 1], [2, -1], [0, 0], [1, 0], [0, 0], [1, 1], [0, 0], [0, 0]], "CUBICSPLINE"),
  "morph targets under a skin": () =>
    changed(column(), (file) => {
      const [primitive] = file.json.meshes[0].primitives;
      const { count } = file.json.accessors[primitive.attributes.POSITION];
      primitive.targets = [{ POSITION: file.accessor(Array.from({ length: count }, (_, i) => [i % 7, 0, 20]), 3) }];
      file.clip("Swell", [[file.json.nodes.length - 1, "weights", [0, 1], [[0], [1]]], [file.joints[1], "rotation", [0], [turn(0, 1)]]]);
    }),
  "every map, some on a second uv set": () =>
    made((file) => {
      const map = (more) => ({ index: file.texture(DOT, { minFilter: 9728 }), ...more });
      const extensions = { KHR_materials_transmission: { transmissionFactor: 0.5, transmissionTexture: map() }, KHR_materials_emissive_strength: { emissiveStrength: 2 } };
      const maps = { normalTexture: map({ scale: 2 }), occlusionTexture: map({ texCoord: 1, strength: 0.5 }), emissiveTexture: map() };
      const material = file.material({ baseColorTexture: map(), metallicRoughnessTexture: map() }, { ...maps, emissiveFactor: [1, 0, 0], extensions });
      file.show(file.primitive({ ...BODY, TEXCOORD_1: BODY.TEXCOORD_0 }, { material }));
    }),
  "linear keys that start late, the long way round": () =>
    moving([["rotation", [0.2, 1], [turn(2, 0), turn(2, 2.5).map((part) => -part)]], ["scale", [0], [[1, 2, 1]]]]),
  "step keys": () => moving([["translation", [0, 0.3, 1], [[0, 0, 0], [1, 0, 0], [0, 0, 1]], "STEP"]]),
  "cubic keys": () =>
    moving([
      ["translation", [0, 2], [[9, 9, 9], [0, 0, 0], [1, 2, 0], [0, -3, 1], [1, 0, 0], [9, 9, 9]], "CUBICSPLINE"],
      ["rotation", [0, 1], [[0, 0, 0, 0], turn(0, 0), [1, 0, 0, 0], [0, 1, 0, 0], turn(1, 1), [0, 0, 0, 0]], "CUBICSPLINE"],
    ]),
  "a rig at a scale of 0.01": () => column(),
  "a skinned node with a transform of its own": () =>
    changed(column(), (file) => Object.assign(file.json.nodes.at(-1), { translation: [5, 5, 5], scale: [3, 3, 3] })),
  "8-bit weights": () => column({ weightsAs: Uint8Array }),
  "16-bit weights": () => column({ weightsAs: Uint16Array }),
  "no inverse bind matrices": () => changed(column(), (file) => delete file.json.skins[0].inverseBindMatrices),
  "an unskinned weapon under a joint": () =>
    changed(column(), (file) => {
      file.show(file.primitive(box([0, 0, 0], [5, 5, 90])), { translation: [40, 0, 0] }, file.joints[2]);
    }),
  "600 joints": () => column({ count: 600 }),
};
