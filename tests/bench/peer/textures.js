// Paints the peer's textures on the GPU, with the very programs that Tusi uses.
import * as THREE from "three";
import reliefSource from "../../../shaders/programs/relief.glsl";
import screenSource from "../../../shaders/lib/screen.glsl";

const triangle = new THREE.BufferGeometry();
triangle.setDrawRange(0, 3);

function paint(renderer, source, { size: [width, height, layers], clamped, sharp }, options, uniforms) {
  const wrap = clamped ? THREE.ClampToEdgeWrapping : THREE.RepeatWrapping;
  const target = new THREE.WebGLArrayRenderTarget(width, height, layers, {
    depthBuffer: false,
    generateMipmaps: true,
    magFilter: THREE.LinearFilter,
    wrapS: wrap,
    wrapT: wrap,
    anisotropy: sharp ? 4 : 1,
    ...options,
  });
  const stage = (name) => `precision highp float;precision highp int;\n#define ${name}\n${source}`;
  const material = new THREE.RawShaderMaterial({
    glslVersion: THREE.GLSL3,
    vertexShader: stage("VERTEX"),
    fragmentShader: stage("FRAGMENT"),
    uniforms: { ...uniforms, u_layer: { value: 0 } },
  });
  const mesh = Object.assign(new THREE.Mesh(triangle, material), { frustumCulled: false });
  for (let layer = 0; layer < layers; layer++) {
    material.uniforms.u_layer.value = layer;
    renderer.setRenderTarget(target, layer);
    renderer.render(mesh, new THREE.Camera());
  }
  renderer.setRenderTarget(null);
  return target.texture;
}

export function paintTexture(renderer, recipe, painters) {
  const colorOptions = { colorSpace: THREE.SRGBColorSpace, minFilter: THREE.LinearMipmapLinearFilter };
  const color = paint(renderer, painters[recipe.painter], recipe, colorOptions, { u_values: { value: recipe.values }, u_power: { value: 1 } });
  if (!recipe.relief) return { color };
  const relief = paint(
    renderer,
    reliefSource.replace(/#include.*/, screenSource),
    recipe,
    { minFilter: THREE.LinearMipmapNearestFilter },
    { u_texture0: { value: color }, u_values: { value: [1 / recipe.size[0], 1 / recipe.size[1], recipe.relief, 0] } },
  );
  return { color, relief };
}
