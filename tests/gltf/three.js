// What three.js makes of a file, in the shape that gltf_dump prints.
import * as THREE from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";

/** Loads with blank textures, since Node decodes no images. */
export function loadWithThree(bytes) {
  const loader = new GLTFLoader().register(() => ({ name: "blank", loadTexture: async () => new THREE.Texture() }));
  const { warn } = console;
  console.warn = () => {}; // It misses the positions' `min` and `max`, which nothing here reads.
  return loader.parseAsync(Uint8Array.from(bytes).buffer, "").finally(() => (console.warn = warn));
}

function cornerOf(mesh, index) {
  const { attributes } = mesh.geometry;
  const { color, opacity, map, transparent } = mesh.material;
  const position = mesh.getVertexPosition(index, new THREE.Vector3()).applyMatrix4(mesh.matrixWorld);
  const tint = color.clone();
  if (attributes.color) tint.multiply(new THREE.Color().fromBufferAttribute(attributes.color, index));
  const alpha = transparent ? opacity * (attributes.color?.itemSize === 4 ? attributes.color.getW(index) : 1) : 1;
  const corner = { position, color: [...tint.convertLinearToSRGB(), alpha].map((part) => 255 * part) };
  if (map) {
    if (map.matrixAutoUpdate) map.updateMatrix();
    const uvs = attributes[map.channel ? `uv${map.channel}` : "uv"];
    corner.uv = new THREE.Vector2().fromBufferAttribute(uvs, index).applyMatrix3(map.matrix).toArray();
  }
  if (attributes.normal && !mesh.isSkinnedMesh) {
    const matrix = new THREE.Matrix3().getNormalMatrix(mesh.matrixWorld);
    corner.normal = new THREE.Vector3().fromBufferAttribute(attributes.normal, index).applyNormalMatrix(matrix).toArray();
  }
  return corner;
}

/** Counter-clockwise triangles in the file's space, `seconds` into a clip, or at rest for -1. */
export function trianglesOf({ scene, animations }, clip, seconds) {
  const mixer = new THREE.AnimationMixer(scene);
  if (clip >= 0) mixer.clipAction(animations[clip]).setLoop(THREE.LoopOnce).play().clampWhenFinished = true;
  mixer.update(seconds);
  scene.updateMatrixWorld(true);
  const triangles = [];
  scene.traverse((mesh) => {
    if (!mesh.isMesh) return;
    const { index, attributes } = mesh.geometry;
    const order = mesh.matrixWorld.determinant() < 0 ? [0, 2, 1] : [0, 1, 2];
    for (let first = 0; first < (index ?? attributes.position).count; first += 3) {
      triangles.push(order.map((i) => cornerOf(mesh, index ? index.getX(first + i) : first + i)));
    }
  });
  mixer.stopAllAction();
  return triangles;
}
