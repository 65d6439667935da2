// Boxes around meshes as they are drawn now: posed, morphed or instanced.
import { Box3, Matrix4, Vector3 } from "three";
/** @import { BufferGeometry, Object3D, SkinnedMesh } from "three" */

const box = /* @__PURE__ */ new Box3();
const matrix = /* @__PURE__ */ new Matrix4();
const toWorld = /* @__PURE__ */ new Matrix4();
const point = /* @__PURE__ */ new Vector3();

/** A list that is filled anew each frame, and keeps its room. @template T */
export class List {
  /** @type {T[]} */
  items = [];
  length = 0;

  /** @param {T} item */
  push(item) {
    this.items[this.length++] = item;
  }

  /** @param {T} item */
  has(item) {
    return this.length > 0 && this.items.lastIndexOf(item, this.length - 1) >= 0;
  }
}

/**
 * Adds the visible meshes under `root` to a list.
 * @param {any} root @param {List<any>} list
 * @param {{has(object: Object3D): boolean}} [others] Branches to leave out.
 */
export function collectMeshes(root, list, others) {
  if (!root.visible) return;
  if (root.isMesh && root.geometry.attributes.position) list.push(root);
  for (let i = 0; i < root.children.length; i++) {
    if (!others?.has(root.children[i])) collectMeshes(root.children[i], list, others);
  }
}

/** Whether it is an InstancedMesh or a BatchedMesh. @param {any} mesh */
export const hasInstances = (mesh) => Boolean(mesh.isInstancedMesh || mesh.isBatchedMesh);

/** One more than the highest instance number that a mesh can have. @param {any} mesh @returns {number} */
export const capacityOf = (mesh) =>
  mesh.isBatchedMesh ? mesh.maxInstanceCount : mesh.isInstancedMesh ? mesh.instanceMatrix.count : 1;

/** @param {any} mesh @param {number} instance */
export function isDrawn(mesh, instance) {
  if (!mesh.isBatchedMesh) return !mesh.isInstancedMesh || instance < mesh.count;
  // getVisibleAt() throws for a number that is not in use.
  const info = mesh._instanceInfo[instance];
  return Boolean(info?.active && info.visible);
}

/** @param {BufferGeometry} geometry */
export function boundsOfGeometry(geometry) {
  if (!geometry.boundingBox) geometry.computeBoundingBox();
  return /** @type {Box3} */ (geometry.boundingBox);
}

/**
 * A mesh or one of its instances: its box in its own space, and from there to the world.
 * @param {any} mesh @param {number} instance @param {Box3} local @param {Matrix4} transform
 */
export function placeOf(mesh, instance, local, transform) {
  if (mesh.isBatchedMesh) mesh.getBoundingBoxAt(mesh.getGeometryIdAt(instance), local);
  else local.copy(boundsOfGeometry(mesh.geometry));
  if (!hasInstances(mesh)) return void transform.copy(mesh.matrixWorld);
  mesh.getMatrixAt(instance, transform);
  transform.premultiply(mesh.matrixWorld);
}

/** By bone, the box of the vertices that it moves. @type {WeakMap<BufferGeometry, Box3[]>} */
const boneBoxes = new WeakMap();

/** @param {BufferGeometry} geometry */
function measureBones({ attributes, morphAttributes, morphTargetsRelative }) {
  const { position, skinIndex, skinWeight } = attributes;
  /** @type {Box3[]} */
  const boxes = [];
  const rest = new Vector3();
  for (let vertex = 0; vertex < position.count; vertex++) {
    box.makeEmpty().expandByPoint(rest.fromBufferAttribute(position, vertex));
    for (const morph of morphAttributes.position ?? []) {
      point.fromBufferAttribute(morph, vertex);
      box.expandByPoint(morphTargetsRelative ? point.add(rest) : point);
    }
    for (let i = 0; i < 4; i++) {
      if (skinWeight.getComponent(vertex, i)) (boxes[skinIndex.getComponent(vertex, i)] ??= new Box3()).union(box);
    }
  }
  return boxes;
}

/** A skinned vertex lies among the places that its bones would give it. @param {Box3} bounds @param {SkinnedMesh} mesh */
function expandBySkin(bounds, mesh) {
  const { geometry, skeleton } = mesh;
  let boxes = boneBoxes.get(geometry);
  if (!boxes) boneBoxes.set(geometry, (boxes = measureBones(geometry)));
  toWorld.multiplyMatrices(mesh.matrixWorld, mesh.bindMatrixInverse);
  for (let bone = 0; bone < boxes.length; bone++) {
    if (!boxes[bone] || !skeleton.bones[bone]) continue;
    matrix.multiplyMatrices(toWorld, skeleton.bones[bone].matrixWorld);
    matrix.multiply(skeleton.boneInverses[bone]).multiply(mesh.bindMatrix);
    bounds.union(box.copy(boxes[bone]).applyMatrix4(matrix));
  }
}

/** @param {Box3} bounds @param {any} mesh @param {number} instance */
export function expandByInstance(bounds, mesh, instance) {
  if (!isDrawn(mesh, instance)) return;
  placeOf(mesh, instance, box, matrix);
  const { displacementMap, displacementScale, displacementBias } = mesh.material;
  if (displacementMap) box.expandByScalar(Math.abs(displacementScale) + Math.abs(displacementBias));
  bounds.union(box.applyMatrix4(matrix));
}

/** Sets `bounds` to the world box around the meshes. @param {Box3} bounds @param {List<any>} meshes */
export function boundsOfMeshes(bounds, meshes) {
  bounds.makeEmpty();
  for (let i = 0; i < meshes.length; i++) {
    const mesh = meshes.items[i];
    if (mesh.isSkinnedMesh) expandBySkin(bounds, mesh);
    else for (let instance = capacityOf(mesh); instance--; ) expandByInstance(bounds, mesh, instance);
  }
  return bounds;
}
