// Draws the library's sparks, or its dust, in one call.
import {
  DoubleSide, DynamicDrawUsage, InstancedBufferGeometry, InstancedInterleavedBuffer,
  InterleavedBufferAttribute, Mesh, ShaderMaterial, Sphere, UniformsLib, UniformsUtils, Vector3,
} from "three";
import { c, floats, readFloats, word } from "../core/wasm.js";
import { THROUGH_FOG } from "./glass.js";
import { locate } from "./surface.js";

// As in cloak_particles.h. A particle is counted in words.
const MAX_SPARKS = 64;
const PARTICLE = 13, VELOCITY = 3, RADIUS = 6, COLOR = 7;

// A spark is drawn out along its path.
const VERTEX = /* glsl */ `
  #include <common>
  #include <fog_pars_vertex>
  #include <logdepthbuf_pars_vertex>
  attribute vec3 center, velocity;
  attribute float radius;
  attribute vec4 tint;
  uniform float size;
  varying vec4 vTint;
  varying vec2 vPoint;
  void main() {
    int corner = gl_VertexID < 3 ? gl_VertexID : 6 - gl_VertexID;
    vPoint = vec2(corner & 1, corner >> 1) * 2.0 - 1.0;
    vTint = tint;
    vec2 path = (mat3(viewMatrix) * velocity).xy + 1e-4, along = normalize(path);
    vec2 offset = (along * vPoint.x + vec2(-along.y, along.x) * vPoint.y) * radius;
    offset += path * vPoint.x * 0.015 * SPARK;
    vec4 mvPosition = viewMatrix * vec4(center * size, 1) + vec4(offset * size, 0, 0);
    gl_Position = projectionMatrix * mvPosition;
    #include <logdepthbuf_vertex>
    #include <fog_vertex>
  }`;

// Dust covers what is behind it, and a spark adds to it.
const FRAGMENT = /* glsl */ `
  #include <fog_pars_fragment>
  #include <logdepthbuf_pars_fragment>
  varying vec4 vTint;
  varying vec2 vPoint;
  void main() {
    #include <logdepthbuf_fragment>
    ${THROUGH_FOG}
    float soft = max(1.0 - dot(vPoint, vPoint), 0.0);
    gl_FragColor = vec4(vTint.rgb * mix(0.6, 3.0, SPARK), 1.0 - SPARK);
    #include <tonemapping_fragment>
    #include <colorspace_fragment>
    gl_FragColor *= soft * soft * vTint.a * mix(0.6, 1.0, SPARK) * clear;
  }`;

const position = /* @__PURE__ */ new Vector3();
const normal = /* @__PURE__ */ new Vector3();

export class Particles {
  #values = new Float32Array(MAX_SPARKS * PARTICLE);
  #buffer = new InstancedInterleavedBuffer(this.#values, PARTICLE).setUsage(DynamicDrawUsage);
  mesh = new Mesh(new InstancedBufferGeometry(), new ShaderMaterial({
    uniforms: { ...UniformsUtils.clone(UniformsLib.fog), size: { value: 1 } },
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
    fog: true,
    side: DoubleSide,
    forceSinglePass: true,
    transparent: true,
    premultipliedAlpha: true,
    depthWrite: false,
  }));

  #sparks;

  /** @param {boolean} sparks Or else dust. */
  constructor(sparks) {
    const { geometry, material } = this.mesh;
    this.#sparks = sparks;
    material.defines.SPARK = sparks ? "1.0" : "0.0";
    const layout = { center: [3, 0], velocity: [3, VELOCITY], radius: [1, RADIUS], tint: [4, COLOR] };
    for (const [name, [size, offset]] of Object.entries(layout)) {
      geometry.setAttribute(name, new InterleavedBufferAttribute(this.#buffer, size, offset));
    }
    geometry.setDrawRange(0, 6);
    geometry.boundingSphere = new Sphere();
    this.mesh.frustumCulled = false;
    // Sparks fly in front of the armour. Dust comes before the body, and shows through the glass.
    this.mesh.renderOrder = sparks ? 1 : -1;
  }

  /**
   * Returns whether any is alive. The cloak's settings must be loaded.
   * @param {number} body @param {import("./surface.js").Face[]} faces @param {number} size
   */
  update(body, faces, size) {
    const start = word(c.cloak_particles()), { geometry, material } = this.mesh;
    let count = this.#sparks ? 0 : c.cloak_puffs(body);
    for (let slot = 0; this.#sparks && slot < MAX_SPARKS; slot++) {
      const source = c.cloak_spark_source(body, slot, faces.length);
      if (source < 0) continue;
      locate(faces, source, position, normal).divideScalar(size).toArray(floats, start + count * PARTICLE);
      normal.toArray(floats, start + count * PARTICLE + VELOCITY);
      c.cloak_spark(body, slot, count++);
    }
    geometry.instanceCount = count;
    if (!count) return false;
    material.uniforms.size.value = size;
    readFloats(this.#values, start);
    return (this.#buffer.needsUpdate = true);
  }

  dispose() {
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
  }
}
