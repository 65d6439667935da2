// A number for each instance of an InstancedMesh or a BatchedMesh. It is a texture, because an
// attribute would have to go into the game's geometry.
import { DataTexture, FloatType, RedFormat } from "three";

const WIDTH = 256;

/**
 * For the body of a vertex shader's main(): declares `name` as this instance's number.
 * @param {string} name @param {string} sampler @param {string} otherwise For a mesh without instances.
 */
export const instanceValue = (name, sampler, otherwise) => /* glsl */ `
  #if defined(USE_BATCHING) || defined(USE_INSTANCING)
  #ifdef USE_BATCHING
  int instance = int(getIndirectIndex(gl_DrawID));
  #else
  int instance = gl_InstanceID;
  #endif
  float ${name} = texelFetch(${sampler}, ivec2(instance % ${WIDTH}, instance / ${WIDTH}), 0).r;
  #else
  float ${name} = ${otherwise};
  #endif
`;

export class InstanceValues extends DataTexture {
  /** @param {number} capacity */
  constructor(capacity) {
    const height = Math.ceil(capacity / WIDTH) || 1;
    const values = new Float32Array(WIDTH * height);
    super(values, WIDTH, height, RedFormat, FloatType);
    this.values = values;
    this.needsUpdate = true;
  }

  /** @param {number} instance @param {number} value */
  put(instance, value) {
    if (this.values[instance] === value) return;
    this.values[instance] = value;
    this.needsUpdate = true;
  }
}
