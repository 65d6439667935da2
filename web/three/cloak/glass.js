// The variants that cloak a body and its shadow, with shaders/effects/cloak.glsl.
import { DataTexture, LinearFilter, Matrix4, NoBlending, RGFormat, RepeatWrapping } from "three";
import { CLOAK_GLSL } from "#gen/three-parts.js";
import { beforeLighting, outputOf, wrapMain } from "../core/variants.js";
import { bytes, c } from "../core/wasm.js";
import { IS_FOREGROUND } from "./backdrop.js";
/** @import { Texture } from "three" */
/** @import { Shader } from "../core/variants.js" */

/** As in cloak.h. */
const NOISE_SIZE = 64;

function bakeNoise() {
  const start = c.cloak_noise();
  const noise = new DataTexture(bytes.slice(start, start + 2 * NOISE_SIZE ** 2), NOISE_SIZE, NOISE_SIZE, RGFormat);
  noise.wrapS = noise.wrapT = RepeatWrapping;
  noise.minFilter = noise.magFilter = LinearFilter;
  noise.needsUpdate = true;
  return noise;
}

export const glassUniforms = () => ({
  tusiFromClip: { value: new Matrix4() },
  /** From view space, to the body's own and to the world in the body's units. */
  tusiToBody: { value: new Matrix4() },
  tusiToWorld: { value: new Matrix4() },
  tusiGlass: { value: new Float32Array(16) },
  tusiEdge: { value: new Float32Array(16) },
  tusiAllGlass: { value: false },
  tusiNoise: { value: bakeNoise() },
  tusiBackdrop: { value: /** @type {Texture | null} */ (null) },
});

/** For a fragment shader with three.js's fog uniforms: declares `clear`, the share of light that the fog lets by. */
export const THROUGH_FOG = /* glsl */ `
  float clear = 1.0;
  #if defined(USE_FOG) && defined(FOG_EXP2)
  clear = exp(-fogDensity * fogDensity * vFogDepth * vFogDepth);
  #elif defined(USE_FOG)
  clear -= smoothstep(fogNear, fogFar, vFogDepth);
  #endif
`;

const VARYINGS = "varying vec3 tusiView, tusiNormal;\n";
const FRAGMENT_HEAD = /* glsl */ `
  ${IS_FOREGROUND}
  #define TUSI_CLOAK_DEPTH(backdrop, texel) (tusiIsForeground(texelFetch(backdrop, texel, 0).a) ? -1.0 : 2.0)
  ${CLOAK_GLSL}
  ${VARYINGS}
  uniform mat4 tusiToBody, tusiToWorld, tusiGlass, tusiEdge;
  uniform bool tusiAllGlass;
  uniform sampler2D tusiNoise, tusiBackdrop;`;
const ABOVE_EDGE = /* glsl */ `
  vec3 local = (tusiToBody * vec4(tusiView, 1)).xyz;
  float above = tusiAllGlass ? -1.0 : tusi_cloak_distance(tusiEdge, tusiNoise, local);`;

/** @param {string} source */
const passPosition = (source) =>
  wrapMain(source, "tusiUncloaked", `${VARYINGS}uniform mat4 tusiFromClip;`, /* glsl */ `
    tusiNormal = normalMatrix * normal;
    tusiUncloaked();
    tusiView = (tusiFromClip * gl_Position).xyz;`);

/** For shadows, and for passes that draw depth or normals: the glass is not there. @param {Shader} shader */
export function keepArmor(shader) {
  shader.vertexShader = passPosition(shader.vertexShader);
  shader.fragmentShader = wrapMain(shader.fragmentShader, "tusiUncloaked", FRAGMENT_HEAD, /* glsl */ `
    tusiUncloaked();
    ${ABOVE_EDGE}
    if (above < 0.0) discard;`);
}

/** @param {Shader} shader @param {any} base */
export function addGlass(shader, base) {
  // The basic material works its normal out only when it has a use for it.
  const posed = shader.vertexShader
    .replace("#if defined ( USE_ENVMAP ) || defined ( USE_SKINNING )", "#if 1")
    .replace("#include <defaultnormal_vertex>", "$&\ntusiNormal = transformedNormal;");
  shader.vertexShader = passPosition(posed);

  const color = outputOf(shader.fragmentShader);
  const source = beforeLighting(shader.fragmentShader, `if (tusiAllGlass) { ${color} = diffuseColor; return; }`);
  // The backdrop has had its fog and tone mapping, and on a canvas it is no longer linear.
  shader.fragmentShader = wrapMain(source, "tusiUncloaked", FRAGMENT_HEAD, /* glsl */ `
    ${ABOVE_EDGE}
    vec3 glow = tusi_cloak_glow(tusiEdge, local, above) * float(!tusiAllGlass);
    vec3 face = cross(dFdx(tusiView), dFdy(tusiView));
    tusiUncloaked();
    vec3 toEye = isOrthographic ? vec3(0, 0, 1) : normalize(-tusiView);
    vec3 normal = normalize(dot(tusiNormal, tusiNormal) > 0.0 ? tusiNormal : face);
    normal *= dot(normal, face) < 0.0 ? -1.0 : 1.0;
    vec3 gamma = vec3(linearToOutputTexel(vec4(0.5)).r > 0.6 ? 2.2 : 1.0);
    vec3 world = (tusiToWorld * vec4(tusiView, 1)).xyz;
    vec3 behind = tusi_cloak_refract(tusiGlass, tusiBackdrop, tusiBackdrop, tusiNoise, normal, world);
    behind = pow(max(behind, 0.0), gamma);
    ${THROUGH_FOG}
    #ifdef TONE_MAPPING
    glow = toneMapping(glow) - toneMapping(vec3(0));
    #endif
    float armor = tusi_cloak_armor(above);
    vec3 glass = mix(behind, tusi_cloak_glass(tusiGlass, behind, dot(normal, toEye)), clear);
    vec3 shown = mix(glass, pow(max(${color}.rgb, 0.0), gamma), armor) + max(glow, 0.0) * clear;
    shown = pow(shown, 1.0 / gamma);
    float page = float(texelFetch(tusiBackdrop, ivec2(tusi_cloak_texel(tusiGlass)), 0).a == 0.0);
    float alpha = 1.0 - page * (1.0 - armor) * max(1.0 - max(shown.r, max(shown.g, shown.b)), 0.0);
    ${color} = vec4(shown, ${base.transparent || base.alphaToCoverage ? `${color}.a` : "alpha"});`);
}

/** The body is drawn among the transparent things, back to front. @param {any} base */
export const glassState = (base) => ({
  transparent: true,
  forceSinglePass: true,
  get blending() {
    return base.transparent ? base.blending : NoBlending;
  },
});
