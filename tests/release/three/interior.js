// Fake interiors on three.js's standard material, with shaders/effects/interior.glsl as it is.
import { MeshStandardMaterial, Vector3 } from "three";

const VARYINGS = "varying vec3 vPlace, vSide, vSize, vRay, vSun;\n";

// The effect wants the view ray and the sun in the box's own space.
const VERTEX = `
  mat3 toBox = inverse(mat3(modelViewMatrix));
  vPlace = position;
  vSide = normal;
  vSize = vec3(length(modelMatrix[0]), length(modelMatrix[1]), length(modelMatrix[2]));
  vRay = toBox * (isOrthographic ? vec3(0, 0, -1) : mvPosition.xyz);
  vSun = toBox * mat3(viewMatrix) * sun;`;

const UNIFORMS = `
  uniform samplerCube rooms;
  uniform sampler2D facade, furniture;
  uniform vec3 counts, sky;
  uniform int seed;`;

const FRAGMENT = `
  tusi_facade wall = tusi_interior_box(vPlace, vSide, vSize, counts, vRay, vSun, seed);
  float facing = isOrthographic ? normal.z : dot(normal, normalize(vViewPosition));
  vec4 masonry;
  vec3 glow = tusi_interior_draw(interior, wall, rooms, facade, furniture, sky, facing, masonry);
  if (abs(vSide.y) < 0.5) {
    diffuseColor.rgb = masonry.rgb * masonry.a;
    totalEmissiveRadiance = glow;
  }`;

/**
 * A material for a BoxGeometry(1, 1, 1), which may be scaled and turned. Its roof stays plain.
 * The textures need mipmaps and `flipY = false`, and the facade needs RepeatWrapping.
 * @param {string} glsl The text of interior.glsl.
 * @param {object} options
 * @param {import("three").CubeTexture} options.rooms
 * @param {import("three").Texture} options.facade
 * @param {import("three").Texture} [options.furniture]
 * @param {Vector3} options.counts Rooms along each axis.
 * @param {Vector3} [options.sun] Toward the sun, in world space.
 * @param {Vector3} [options.sky] The colour that the glass reflects.
 * @param {number} [options.seed]
 * @param {string} [options.tuning] GLSL statements, such as `interior.lit = 0.8;`.
 */
export function interiorMaterial(glsl, { tuning = "", ...options }) {
  const defaults = { sun: new Vector3(0, 1, 0), sky: new Vector3(0.2, 0.3, 0.5), seed: 0 };
  const values = { ...defaults, furniture: options.facade, ...options };
  const material = new MeshStandardMaterial();
  material.customProgramCacheKey = () => `interior ${tuning}`;
  material.onBeforeCompile = (shader) => {
    for (const [name, value] of Object.entries(values)) shader.uniforms[name] = { value };
    shader.vertexShader = `${VARYINGS}uniform vec3 sun;\n${shader.vertexShader}`.replace(
      "#include <project_vertex>",
      `$& ${VERTEX}`,
    );
    shader.fragmentShader = `${glsl}${VARYINGS}${UNIFORMS}\n${shader.fragmentShader}`.replace(
      "#include <emissivemap_fragment>",
      `tusi_interior interior = tusi_interior_defaults(); ${tuning} ${FRAGMENT}`,
    );
  };
  return material;
}
