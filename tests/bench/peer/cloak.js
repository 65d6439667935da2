// The peer's cloak. It copies the finished picture once rather than drawing the scene twice.
import * as THREE from "three";
import cloakSource from "../../../shaders/effects/cloak.glsl";

const NO_EDGE = [-9, 0, 1, 0, ...Array(12).fill(0)];

export function cloak() {
  const random = Uint8Array.from({ length: 8 * 8 * 4 }, (_, i) => THREE.MathUtils.seededRandom(i + 1) * 255);
  const noise = new THREE.DataTexture(random, 8, 8);
  Object.assign(noise, { wrapS: THREE.RepeatWrapping, wrapT: THREE.RepeatWrapping, magFilter: THREE.LinearFilter, needsUpdate: true });
  const uniforms = { edge: { value: new THREE.Matrix4() }, noise: { value: noise }, behind: { value: null }, bend: { value: new THREE.Vector2() } };
  const glass = {
    uniforms,
    vertexHead: "varying vec3 vLocal;",
    vertex: "vLocal = transformed;",
    head: `uniform mat4 edge; uniform sampler2D noise, behind; uniform vec2 bend; varying vec3 vLocal;\n${cloakSource}`,
    light: `float above = tusi_cloak_distance(edge, noise, vLocal), armor = tusi_cloak_armor(above);
      outgoingLight = outgoingLight * armor + tusi_cloak_glow(edge, vLocal, above) +
        vec3(0.7, 0.9, 1.0) * 0.25 * (1.0 - armor) * pow3(1.0 - saturate(dot(normal, geometryViewDir)));`,
    last: `vec2 at = gl_FragCoord.xy / vec2(textureSize(behind, 0));
      vec2 shift = (normal.xy + (texture(noise, vLocal.xy * 1.3).rg - 0.5) * 0.22) * bend * gl_FragCoord.w;
      vec3 seen = vec3(texture(behind, at + shift * 1.3).r, texture(behind, at + shift).g, texture(behind, at + shift * 0.7).b);
      gl_FragColor.rgb += seen * 0.97 * (1.0 - armor) * (1.0 - gl_FragColor.rgb);`,
  };

  function attach({ renderer, figure, first, width, height }) {
    const behind = (uniforms.behind.value = new THREE.FramebufferTexture(width, height));
    behind.magFilter = behind.minFilter = THREE.LinearFilter;
    uniforms.bend.value.set(first.projection[0], first.projection[5]).multiplyScalar(0.055 * 4.3 * 0.38386);
    let cloaked = false;
    figure.onBeforeRender = () => cloaked && renderer.copyFramebufferToTexture(behind);
    return {
      update({ items }) {
        const edge = items.find((item) => item.edge)?.edge;
        cloaked = Boolean(edge);
        uniforms.edge.value.fromArray(edge ?? NO_EDGE);
      },
    };
  }
  return { extras: (item) => (item.firstJoint >= 0 ? glass : {}), attach };
}
