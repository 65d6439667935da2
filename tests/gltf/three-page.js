// Runs in a page: three.js draws a card of tests/gltf/cards.js, head on, with its own loader and decoders.
import * as THREE from "three";
import { MeshoptDecoder } from "three/addons/libs/meshopt_decoder.module.js";
import { DRACOLoader } from "three/addons/loaders/DRACOLoader.js";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { KTX2Loader } from "three/addons/loaders/KTX2Loader.js";

const renderer = new THREE.WebGLRenderer();
const loader = new GLTFLoader()
  .setMeshoptDecoder(MeshoptDecoder)
  .setDRACOLoader(new DRACOLoader().setDecoderPath("/node_modules/three/examples/jsm/libs/draco/"))
  .setKTX2Loader(new KTX2Loader().setTranscoderPath("/node_modules/three/examples/jsm/libs/basis/").detectSupport(renderer));

/** Light under which white paint of normal n sends `level + slope.x * n.x + slope.y * n.y`. */
function probeFor({ level, slopes: [across, up] }) {
  const probe = new THREE.LightProbe();
  const [constant, linear] = [0.886227, 2 * 0.511664].map((weight) => Math.PI / weight);
  const { coefficients } = probe.sh;
  coefficients[0].fromArray(level).multiplyScalar(constant);
  coefficients[1].fromArray(up).multiplyScalar(linear);
  coefficients[3].fromArray(across).multiplyScalar(linear);
  return probe;
}

/** The middle of each cell, under that cell's light, as sRGB bytes. */
export async function drawCells(bytes, { side, cells, pixels, lights, seconds }) {
  const { scene, animations } = await loader.parseAsync(Uint8Array.from(bytes).buffer, "");
  const mixer = new THREE.AnimationMixer(scene);
  for (const clip of animations) mixer.clipAction(clip).play();
  mixer.update(seconds);
  const camera = new THREE.OrthographicCamera(-side / 2, side / 2, side, 0, 99, 101);
  camera.position.z = 100; // Glass takes its angle from here.
  renderer.setSize(cells * pixels, cells * pixels);
  const gl = renderer.getContext();
  return lights.map((light, cell) => {
    const probe = probeFor(light);
    renderer.render(scene.add(probe), camera);
    scene.remove(probe);
    const [x, y] = [cell % cells, cells - 1 - Math.floor(cell / cells)].map((at) => (at + 0.25) * pixels);
    const data = new Uint8Array(pixels * pixels);
    gl.readPixels(x, y, pixels / 2, pixels / 2, gl.RGBA, gl.UNSIGNED_BYTE, data);
    return Array.from({ length: data.length / 4 }, (_, i) => [...data.subarray(4 * i, 4 * i + 3)]);
  });
}
