// The peer's outline, by three.js's OutlinePass and by pmndrs postprocessing.
import * as post from "postprocessing";
import * as THREE from "three";
import { EffectComposer } from "three/addons/postprocessing/EffectComposer.js";
import { OutlinePass } from "three/addons/postprocessing/OutlinePass.js";
import { RenderPass } from "three/addons/postprocessing/RenderPass.js";
import { ShaderPass } from "three/addons/postprocessing/ShaderPass.js";

const GOLD = new THREE.Color(1, 0.62, 0.07);

export const outlinePass = () => ({
  composed: true,
  attach({ renderer, scene, camera, figure, tone, width, height }) {
    const composer = new EffectComposer(renderer, new THREE.WebGLRenderTarget(width, height, { type: THREE.HalfFloatType, samples: 4 }));
    const outline = new OutlinePass(new THREE.Vector2(width, height), scene, camera, [figure]);
    outline.visibleEdgeColor = outline.hiddenEdgeColor = GOLD;
    composer.addPass(new RenderPass(scene, camera));
    composer.addPass(outline);
    composer.addPass(
      new ShaderPass({
        uniforms: { tDiffuse: { value: null } },
        vertexShader: "varying vec2 at; void main() { at = uv; gl_Position = vec4(position, 1); }",
        fragmentShader: `${tone} uniform sampler2D tDiffuse; varying vec2 at; void main() { gl_FragColor = vec4(tone(texture(tDiffuse, at).rgb), 1); }`,
      }),
    );
    return { draw: () => composer.render(0) };
  },
});

export const pmndrs = () => ({
  composed: true,
  attach({ renderer, scene, camera, figure, tone }) {
    const composer = new post.EffectComposer(renderer, { frameBufferType: THREE.HalfFloatType, multisampling: 4 });
    const outline = new post.OutlineEffect(scene, camera, { edgeStrength: 4, blendFunction: post.BlendFunction.SCREEN });
    outline.visibleEdgeColor = outline.hiddenEdgeColor = GOLD;
    outline.selection.add(figure);
    const film = new post.Effect("Film", `${tone} void mainImage(const in vec4 light, const in vec2 uv, out vec4 shown) { shown = vec4(tone(light.rgb), 1); }`);
    composer.addPass(new post.RenderPass(scene, camera));
    composer.addPass(new post.EffectPass(camera, film, outline));
    return { draw: () => composer.render(0) };
  },
});
