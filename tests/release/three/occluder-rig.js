// Runs in the test's page: the scene of tests/lift/occluder/host.c, in three.js.
import * as THREE from "three";
import { Occluder } from "./occluder.js";
import { readCanvas } from "./read-canvas.js";

const glsl = await (await fetch("/shaders/effects/occluder.glsl")).text();
const renderer = new THREE.WebGLRenderer({ stencil: true });
renderer.setSize(300, 200);
const camera = new THREE.PerspectiveCamera(40, 1.5, 0.1, 50);
camera.position.set(0, 1, 10);

export function shoot({ seconds = 1, x = 0, ...settings }) {
  const occluder = Object.assign(new Occluder(glsl), settings);
  const scene = new THREE.Scene();
  function box(size, at, emissive) {
    const material = new THREE.MeshStandardMaterial({ emissive });
    const mesh = new THREE.Mesh(new THREE.BoxGeometry(...size), material);
    mesh.position.set(...at);
    scene.add(mesh);
    return mesh;
  }
  occluder.addWall(box([5, 6, 0.5], [0, 1, 2.25], "#600"));
  occluder.addWall(box([18, 18, 1], [0, 0, -2.5], "#060"));
  occluder.addSilhouette(box([0.6, 1.8, 0.4], [x, 0.9, 0], "#ff0"));
  occluder.addSilhouette(box([1, 0.3, 0.15], [x, 1.15, 0.325], "#ff0"));
  occluder.update(camera, new THREE.Vector3(x, 0, 0), seconds);
  renderer.render(scene, camera);
  return readCanvas(renderer.domElement);
}
