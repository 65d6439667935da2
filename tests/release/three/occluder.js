// The occluder fade on three.js's own materials, with shaders/effects/occluder.glsl as it is. The
// rest is a short port of src/effects/occluder.c.
import * as THREE from "three";

const VARYING = "varying vec4 vClip;\n";
const UNIFORMS = "uniform vec4 shape, cut, hole;\nuniform float fade;\n";
const VERTEX = "vClip = vec4(gl_Position.xy, -mvPosition.z, gl_Position.w);";
const FRAGMENT = `
  float removed = fade * tusi_occluder_cut(shape, cut, hole, vec3(vClip.xy / vClip.w, vClip.z));
  if (removed >= tusi_occluder_threshold(cut, ivec2(gl_FragCoord.xy))) discard;`;

export class Occluder {
  mode = 2;
  silhouette = 0.75;
  radius = 0.22;
  fadeTime = 0.11;

  #glsl;
  #shape = new THREE.Vector4();
  #cut = new THREE.Vector4();
  #hole = new THREE.Vector4();
  /** @type {{box: THREE.Box3, fade: {value: number}}[]} */
  #walls = [];
  // It is not `transparent`, so that three.js draws it among the opaque objects, by renderOrder.
  #blue = new THREE.MeshBasicMaterial({
    blending: THREE.AdditiveBlending,
    depthFunc: THREE.GreaterDepth,
    depthWrite: false,
    stencilWrite: true,
    stencilFunc: THREE.EqualStencilFunc,
    stencilZPass: THREE.IncrementStencilOp,
  });

  /** @param {string} glsl The text of occluder.glsl. The renderer needs `stencil: true`. */
  constructor(glsl) {
    this.#glsl = glsl;
  }

  /**
   * Lets a wall fade, with a copy of its material. Its shadow stays whole.
   * @param {THREE.Mesh<THREE.BufferGeometry, THREE.Material>} wall Already in its place.
   */
  addWall(wall) {
    const fade = { value: 0 };
    this.#walls.push({ box: new THREE.Box3().setFromObject(wall).expandByScalar(0.16), fade });
    wall.material = wall.material.clone();
    wall.material.onBeforeCompile = (shader) => {
      const shared = { shape: this.#shape, cut: this.#cut, hole: this.#hole };
      for (const [name, value] of Object.entries(shared)) shader.uniforms[name] = { value };
      shader.uniforms.fade = fade;
      shader.vertexShader =
        VARYING + shader.vertexShader.replace("#include <project_vertex>", `$& ${VERTEX}`);
      shader.fragmentShader =
        `${this.#glsl}${UNIFORMS}${VARYING}` +
        shader.fragmentShader.replace("#include <dithering_fragment>", `$& ${FRAGMENT}`);
    };
  }

  /** Draws a part of the hero after the walls, and its silhouette between. @param {THREE.Mesh} part */
  addSilhouette(part) {
    const twin = part.clone(false);
    twin.material = this.#blue;
    twin.castShadow = false;
    twin.renderOrder = 1;
    twin.matrixAutoUpdate = false;
    twin.matrix.identity();
    part.renderOrder = 2;
    part.add(twin);
  }

  /**
   * Call it before each render.
   * @param {THREE.PerspectiveCamera} camera
   * @param {THREE.Vector3} feet The hero's, in world space.
   * @param {number} seconds Since the last call.
   */
  update(camera, feet, seconds) {
    camera.updateMatrixWorld();
    const eye = camera.getWorldPosition(new THREE.Vector3());
    const above = (/** @type {number} */ height) => feet.clone().setY(feet.y + height);
    const targets = [0.3, 1.1, 1.75].map(above);
    const kept = this.fadeTime > 0 ? Math.exp(-seconds / this.fadeTime) : 0;
    for (const { box, fade } of this.#walls) {
      const blocks = targets.some((target) => {
        const ray = new THREE.Ray(eye).lookAt(target);
        const hit = box.containsPoint(eye) ? eye : ray.intersectBox(box, new THREE.Vector3());
        return hit && hit.distanceTo(eye) < target.distanceTo(eye);
      });
      fade.value = Number(blocks) + (fade.value - Number(blocks)) * kept;
    }

    const depth = -above(1).applyMatrix4(camera.matrixWorldInverse).z;
    const { x, y } = above(1).project(camera);
    this.#hole.set(x, y, depth, depth > camera.near ? 1 : 0);
    const perUnit = 0.5 / this.radius;
    const { aspect } = camera;
    this.#shape.set(perUnit * Math.max(aspect, 1), (perUnit * 0.78) / Math.min(aspect, 1), 0.62, 0.3);
    this.#cut.set([0, 0.66, 1][this.mode], 0, 0, 0);
    this.#blue.color.setRGB(0.1, 0.42, 1).multiplyScalar(this.silhouette);
    this.#blue.visible = this.mode > 0 && this.silhouette > 0;
  }
}
