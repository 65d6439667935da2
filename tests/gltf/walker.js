// A figure whose walk really plants its feet. It has a magenta left foot, and a blue nose to show its front.
import { Gltf, box, turn } from "./builder.js";

/** Metres of ground in one loop. The figure is 1.8 m tall, so fitting leaves it that. */
export const STRIDE = 1.2;
const [STANCE, LIFT, KEYS] = [0.6, 0.15, 40];

/** A foot's place, at a share of its own cycle. */
function footAt(phase) {
  const swing = Math.max(0, phase - STANCE) / (1 - STANCE);
  const behind = swing ? 1 - swing : phase / STANCE;
  return [0, LIFT * Math.sin(Math.PI * swing), STRIDE * STANCE * (0.5 - behind)];
}

/** `degrees` turns it about Y, and with `travels` its clip carries it along. */
export function walker({ degrees = 0, travels = false, clip = "Walk" } = {}) {
  const file = new Gltf();
  const root = file.node({}, file.node({ rotation: turn(1, (degrees * Math.PI) / 180) }));
  const part = (name, min, max, color) => {
    const material = file.material({ baseColorFactor: [...color, 1] }, { extensions: { KHR_materials_unlit: {} } });
    return file.show(file.primitive(box(min, max), { material }), { name }, root);
  };
  part("Body", [-0.25, 0.4, -0.15], [0.25, 1.8, 0.15], [0, 1, 0]);
  part("Long Nose", [-0.1, 1.4, 0.15], [0.1, 1.6, 0.5], [0, 0, 1]);
  const feet = [part("Foot_L", [0.05, 0, -0.1], [0.25, 0.2, 0.1], [1, 0, 1]), part("Foot_R", [-0.25, 0, -0.1], [-0.05, 0.1, 0.1], [0, 0, 0])];
  const times = Array.from({ length: KEYS + 1 }, (_, key) => key / KEYS);
  const tracks = feet.map((foot, side) => [foot, "translation", times, times.map((time) => footAt((time + side / 2) % 1))]);
  if (travels) tracks.push([root, "translation", [0, 1], [[0, 0, 0], [0, 0, STRIDE]]]);
  file.clip("Wave", [[root, "rotation", [0, 1, 2], [turn(2, 0), turn(2, 0.05), turn(2, 0)]]]);
  if (clip) file.clip(clip, tracks);
  else file.clip("Bow", [[root, "rotation", [0, 1, 2], [turn(0, 0), turn(0, 0.3), turn(0, 0)]]]);
  return file;
}
