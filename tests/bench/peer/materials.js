// The peer's surfaces: Lambert, or Phong for highlights, which are the cheapest, made to match.
import * as THREE from "three";
import filmSource from "../../../shaders/lib/film.glsl";

const { ShaderChunk } = THREE;

function rewrite(chunk, pattern, text) {
  if (!pattern.test(ShaderChunk[chunk])) throw new Error(`${chunk} has no ${pattern}`);
  ShaderChunk[chunk] = ShaderChunk[chunk].replace(pattern, text);
}

// Tusi's falloff, and its single filtered tap a shadow where three.js would take five.
rewrite("lights_pars_begin", /max\( pow\( lightDistance, decayExponent \), 0\.01 \)/, "(1.0 + lightDistance * lightDistance)");
rewrite("shadowmap_pars_fragment", /shadow = \(\s*texture\( shadowMap, vec3[^;]*;/, "shadow = texture(shadowMap, shadowCoord.xyz);");
rewrite("shadowmap_pars_fragment", /shadow = \(\s*texture\( shadowMap, vec4[^;]*;/, "shadow = texture(shadowMap, vec4(lightToPosition, dp));");

/** Tusi's vignette and film curve. It gives what the display is sent, so no colour space follows. */
export const toneSource = ({ vignette, exposure }, width, height) => `${filmSource}
  vec3 tone(vec3 light) {
    vec2 corner = gl_FragCoord.xy * vec2(${2 / width}, ${2 / height}) - 1.0;
    return film(light * float(${exposure}) * (1.0 - float(${vignette / 2}) * dot(corner, corner)));
  }\n`;

/**
 * Each of `extras` may have `uniforms`, and GLSL: `vertexHead`, `vertex`, `head`, `light` (to change
 * `outgoingLight`) and `last` (to change `gl_FragColor`).
 */
export function surface({ cutoff, rim, twoSided, matte }, { color, relief } = {}, air, tone, ...extras) {
  const material = new (matte ? THREE.MeshLambertMaterial : THREE.MeshPhongMaterial)({
    vertexColors: true,
    alphaTest: cutoff,
    side: twoSided ? THREE.DoubleSide : THREE.FrontSide,
    shadowSide: THREE.DoubleSide,
    ...(!matte && { shininess: 24 }),
  });
  const all = (part) => extras.map((extra) => extra[part] ?? "").join("\n");
  const shared = "varying vec4 vFinish; varying vec2 vPlace; varying vec4 vAcross;\n";
  const fog = `vec3(${air.fog})`;
  const edits = {
    map_fragment: color ? "diffuseColor *= texture(colorMap, vec3(vPlace, vFinish.z));" : "",
    normal_fragment_maps: `float open = vFinish.w;${
      relief
        ? `vec3 bump = texture(reliefMap, vec3(vPlace, vFinish.z)).xyz;
           vec2 slope = bump.xy * 4.0 - 2.0;
           normal = normalize(normal + vAcross.xyz * slope.x + cross(normal, vAcross.xyz) * slope.y * vAcross.w);
           open *= bump.z;`
        : ""
    }`,
    lights_phong_fragment: `#include <lights_phong_fragment>
      material.specularColor = mix(vec3(0.02), diffuseColor.rgb * 0.6, vFinish.x);`,
    aomap_fragment: `reflectedLight.indirectDiffuse *= open;
      reflectedLight.directDiffuse *= 1.0 - 0.55 * vFinish.x;
      totalEmissiveRadiance = diffuseColor.rgb * vFinish.y;
      ${rim ? `totalEmissiveRadiance += float(${rim}) * 0.25 * pow3(1.0 - saturate(dot(normal, geometryViewDir)));` : ""}`,
    envmap_fragment: `outgoingLight = mix(outgoingLight, ${fog}, saturate((vViewPosition.z - float(${air.fogStart})) / float(${air.fogEnd - air.fogStart})));
      ${all("light")}`,
    tonemapping_fragment: `${tone ? "gl_FragColor.rgb = tone(gl_FragColor.rgb);" : ""}${all("last")}`,
    colorspace_fragment: "",
  };
  material.customProgramCacheKey = () => JSON.stringify([edits, all("head"), all("vertex")]);
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, { colorMap: { value: color }, reliefMap: { value: relief } }, ...extras.map(({ uniforms }) => uniforms));
    shader.vertexShader = `${shared}attribute vec4 finish;${relief ? "attribute vec4 tangent;" : ""}${all("vertexHead")}\n${shader.vertexShader}`.replace(
      "#include <fog_vertex>",
      `vFinish = finish; vPlace = uv;${relief ? "vAcross = vec4(mat3(modelViewMatrix) * tangent.xyz, tangent.w);" : ""}${all("vertex")}`,
    );
    shader.fragmentShader = `${shared}uniform highp sampler2DArray colorMap, reliefMap;${tone ?? ""}${all("head")}\n${shader.fragmentShader}`.replace(
      /#include <(\w+)>/g,
      (line, name) => edits[name] ?? line,
    );
  };
  return material;
}
