// A copy of the picture behind a body, taken in the middle of the render.
//
// A canvas's depth cannot be read, yet the glass must not bend what stands in front of it. So for
// the moment of the copy, whatever is nearer than the body has its alpha halved.
import {
  CustomBlending, DoubleSide, DstAlphaFactor, FramebufferTexture, GreaterDepth, LinearFilter,
  NoColorSpace, OneFactor, RGBAFormat, ShaderMaterial, SrcAlphaFactor, UnsignedByteType, Vector2, ZeroFactor,
} from "three";
import { drawRectangle, roundedUp } from "../core/rectangle.js";
/** @import { BlendingDstFactor, BlendingSrcFactor, Camera, Vector4, WebGLRenderer } from "three" */

/** An alpha of 0 is the page behind a transparent canvas. */
export const IS_FOREGROUND = "bool tusiIsForeground(float alpha) { return alpha > 0.02 && alpha < 0.98; }";

const corner = /* @__PURE__ */ new Vector2();

export class Backdrop {
  /** @type {FramebufferTexture | null} */
  texture = null;

  #depth = { value: 0 };
  #halve = this.#alphaOfForeground("0.5", ZeroFactor, SrcAlphaFactor);
  #double = this.#alphaOfForeground("1.0", DstAlphaFactor, OneFactor);

  /**
   * @param {import("../core/stage.js").Stage} stage @param {Camera} camera
   * @param {Vector4} region In pixels. @param {number} depth What is nearer than this is foreground.
   */
  copy({ renderer, draw }, camera, region, depth) {
    const texture = this.#fit(renderer, region);
    this.#depth.value = depth;
    drawRectangle(renderer, draw, camera, this.#halve, region);

    // Samples cannot be copied. They are resolved into the target's own texture, as they will be again.
    const target = renderer.getRenderTarget();
    /** @type {any} */
    const framebuffers = target && renderer.properties.get(target);
    const samples = framebuffers?.__webglMultisampledFramebuffer;
    const gl = /** @type {WebGL2RenderingContext} */ (renderer.getContext());
    if (samples) {
      const { x, y } = region, right = x + region.z, top = y + region.w;
      gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, framebuffers.__webglFramebuffer);
      gl.blitFramebuffer(x, y, right, top, x, y, right, top, gl.COLOR_BUFFER_BIT, gl.NEAREST);
      gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffers.__webglFramebuffer);
    }
    // three.js copies as much as the image is large.
    const { image } = texture, { width, height } = image;
    renderer.initTexture(texture);
    image.width = region.z;
    image.height = region.w;
    renderer.copyFramebufferToTexture(texture, corner.set(region.x, region.y));
    image.width = width;
    image.height = height;
    if (samples) gl.bindFramebuffer(gl.FRAMEBUFFER, samples);

    drawRectangle(renderer, draw, camera, this.#double, region);
  }

  dispose() {
    for (const owned of [this.texture, this.#halve, this.#double]) owned?.dispose();
  }

  /** A copy must have its source's format. @param {WebGLRenderer} renderer @param {Vector4} region */
  #fit(renderer, region) {
    const source = renderer.getRenderTarget()?.texture, old = this.texture;
    const type = source?.type ?? UnsignedByteType, format = source?.format ?? RGBAFormat;
    const colorSpace = source?.colorSpace ?? NoColorSpace;
    const width = Math.max(roundedUp(region.z), old?.image.width ?? 0);
    const height = Math.max(roundedUp(region.w), old?.image.height ?? 0);
    const alike = old?.type === type && old.format === format && old.colorSpace === colorSpace;
    if (alike && old.image.width === width && old.image.height === height) return old;
    old?.dispose();
    const filters = { minFilter: LinearFilter, magFilter: LinearFilter };
    return (this.texture = Object.assign(new FramebufferTexture(width, height), filters, { type, format, colorSpace }));
  }

  /** @param {string} alpha @param {BlendingSrcFactor} blendSrcAlpha @param {BlendingDstFactor} blendDstAlpha */
  #alphaOfForeground(alpha, blendSrcAlpha, blendDstAlpha) {
    return new ShaderMaterial({
      uniforms: { depth: this.#depth },
      vertexShader: /* glsl */ `
        #include <common>
        #include <logdepthbuf_pars_vertex>
        uniform float depth;
        void main() {
          gl_Position = projectionMatrix * vec4(0, 0, -depth, 1);
          gl_Position.xy = (vec2(gl_VertexID == 1, gl_VertexID == 2) * 4.0 - 1.0) * gl_Position.w;
          #include <logdepthbuf_vertex>
        }`,
      fragmentShader: /* glsl */ `
        #include <logdepthbuf_pars_fragment>
        void main() {
          #include <logdepthbuf_fragment>
          gl_FragColor = vec4(${alpha});
        }`,
      side: DoubleSide,
      depthFunc: GreaterDepth,
      depthWrite: false,
      blending: CustomBlending,
      blendSrc: ZeroFactor,
      blendDst: OneFactor,
      blendSrcAlpha,
      blendDstAlpha,
    });
  }
}
