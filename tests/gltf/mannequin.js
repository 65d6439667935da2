// A character as an exporter writes one, so that the comparison with three.js needs nobody's file:
// a branching skeleton whose joints are turned at rest, Z up and in centimetres, two smooth meshes
// on one skin with up to four weights a vertex, a rigid sword, and three clips.
import { Matrix4, Quaternion, Vector3 } from "three";
import { Gltf, box, turn } from "./builder.js";

const UP = new Vector3(0, 1, 0);
const [SIDES, RINGS] = [6, 3];

/** Each bone is [name, parent, head, tail, radius], with Y up. */
const BONES = [
  ["hips", null, [0, 95, 0], [0, 115, 0], 15],
  ["chest", "hips", [0, 115, 0], [0, 148, 2], 17],
  ["head", "chest", [0, 148, 2], [0, 178, 4], 10],
  ...[-1, 1].flatMap((side) => [
    [`arm${side}`, "chest", [18 * side, 143, 0], [34 * side, 120, -2], 5],
    [`forearm${side}`, `arm${side}`, [34 * side, 120, -2], [42 * side, 96, 6], 4],
    [`thigh${side}`, "hips", [9 * side, 95, 0], [11 * side, 50, 3], 8],
    [`shin${side}`, `thigh${side}`, [11 * side, 50, 3], [12 * side, 8, 0], 6],
    [`foot${side}`, `shin${side}`, [12 * side, 8, 0], [13 * side, 4, 20], 4],
  ]),
];

/** Y up, as the Z up that the file holds. */
const point = ([x, y, z]) => new Vector3(x, -z, y);

function addSkeleton(file) {
  const armature = file.node({ name: "Armature", rotation: turn(0, -Math.PI / 2), scale: [0.01, 0.01, 0.01] });
  const bones = new Map();
  for (const [name, above, head, tail, radius] of BONES) {
    const parent = bones.get(above);
    const along = point(tail).sub(point(head));
    const bind = new Matrix4().makeRotationFromQuaternion(new Quaternion().setFromUnitVectors(UP, along.clone().normalize()));
    bind.setPosition(point(head));
    const [translation, rotation] = [new Vector3(), new Quaternion()];
    (parent?.bind.clone().invert() ?? new Matrix4()).multiply(bind).decompose(translation, rotation, new Vector3());
    const node = file.node({ name, translation: translation.toArray(), rotation: rotation.toArray() }, parent?.node ?? armature);
    bones.set(name, { node, joint: bones.size, parent, bind, translation, rotation, radius, length: along.length() });
  }
  return bones;
}

/** A tube around each bone. Near its head, a vertex also follows up to three ancestors. */
function tubes(file, bones, color) {
  const made = { POSITION: [], NORMAL: [], WEIGHTS_0: [] };
  const [joints, indices] = [[], []];
  for (const bone of bones) {
    const chain = [bone, bone.parent, bone.parent?.parent, bone.parent?.parent?.parent];
    for (let ring = 0; ring < RINGS; ring++) {
      const share = ring / (RINGS - 1);
      const pulls = chain.map((link, i) => (link ? (0.5 * (1 - share)) ** i : 0));
      const first = made.POSITION.length;
      for (let side = 0; side < SIDES; side++) {
        const outward = new Vector3(1, 0, 0).applyAxisAngle(UP, (2 * Math.PI * side) / SIDES);
        made.POSITION.push(outward.clone().multiplyScalar(bone.radius).setY(share * bone.length).applyMatrix4(bone.bind).toArray());
        made.NORMAL.push(outward.transformDirection(bone.bind).toArray());
        made.WEIGHTS_0.push(pulls.map((pull) => pull / pulls.reduce((sum, each) => sum + each)));
        joints.push(...chain.map((link, i) => (pulls[i] ? link.joint : 0)));
        const [here, next] = [first + side, first + ((side + 1) % SIDES)];
        if (ring) indices.push(here - SIDES, next - SIDES, next, here - SIDES, next, here);
      }
    }
  }
  const attributes = { ...made, JOINTS_0: file.accessor(Uint8Array.from(joints), 4) };
  return file.primitive(attributes, { indices: file.accessor(Uint16Array.from(indices), 1), material: file.material({ baseColorFactor: color }) });
}

/** One cycle, sampled at 12 keys. Each limb swings about its rest, and the hips bob. */
function stride(bones, seconds, swing) {
  const times = Array.from({ length: 13 }, (_, key) => (key * seconds) / 12);
  const wave = (shift, rate = 1) => times.map((time) => Math.sin((2 * Math.PI * rate * time) / seconds + shift));
  const hips = bones.get("hips");
  const tracks = [[hips.node, "translation", times, wave(0, 2).map((lift) => hips.translation.clone().setZ(95 + 4 * swing * lift).toArray())]];
  for (const { node, joint, rotation } of bones.values()) {
    const turned = (share) => rotation.clone().multiply(new Quaternion(...turn(0, swing * share * (joint < 3 ? 0.2 : 1))));
    tracks.push([node, "rotation", times, wave(0.63 * joint).map((share) => turned(share).toArray())]);
  }
  return tracks;
}

export function mannequin() {
  const file = new Gltf();
  const bones = addSkeleton(file);
  const all = [...bones.values()];
  const inverseBindMatrices = file.accessor(all.map(({ bind }) => bind.clone().invert().toArray()), 16);
  const skin = file.add("skins", { joints: all.map(({ node }) => node), inverseBindMatrices });
  file.show(tubes(file, all.slice(0, 3), [0.1, 0.5, 0.1, 1]), { skin });
  file.show(tubes(file, all.slice(3), [0.6, 0.4, 0.2, 1]), { skin });
  file.show(file.primitive(box([-1, 0, -2], [1, 60, 2])), { translation: [0, 25, 0], rotation: turn(0, 1) }, bones.get("forearm1").node);
  const breathing = [bones.get("chest").node, "scale", [0, 1.5, 3], [[1, 1, 1], [1.05, 1.05, 1.05], [1, 1, 1]]];
  file.clip("Armature|Idle", [...stride(bones, 3, 0.05), breathing]);
  file.clip("Armature|Walk", stride(bones, 1, 0.5));
  file.clip("Armature|Run", stride(bones, 0.6, 0.9));
  return file;
}
