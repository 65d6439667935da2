// Turns KTX2 textures into pixels with Binomial's Basis Universal transcoder.
import create, { wasmResponse } from "#decoders/basis";
import { starter } from "./starter.js";

const startBasis = starter(create, wasmResponse);

export async function start() {
  const basis = await startBasis();
  basis.initializeBasis();
  const RGBA = basis.transcoder_texture_format.cTFRGBA32.value;
  /** One mip level. Throws if the data is damaged. @param {Uint8Array} bytes @param {number} level */
  return (bytes, level) => {
    const file = new basis.KTX2File(bytes);
    try {
      if (!file.isValid() || !file.startTranscoding()) throw new Error("not Basis Universal data");
      const { origWidth: width, origHeight: height } = file.getImageLevelInfo(level, 0, 0);
      const data = new Uint8Array(width * height * 4);
      const [layer, face, flags, anyChannel] = [0, 0, 0, -1];
      if (!file.transcodeImage(data, level, layer, face, RGBA, flags, anyChannel, anyChannel)) {
        throw new Error("damaged");
      }
      return { width, height, data };
    } finally {
      file.close();
      file.delete();
    }
  };
}
