// The thief and the guards, from three.js's own shapes.
import * as THREE from "three";

const cloth = (/** @type {number} */ color, roughness = 0.8) => new THREE.MeshStandardMaterial({ color, roughness });
const capsule = (/** @type {number} */ radius, /** @type {number} */ length) => new THREE.CapsuleGeometry(radius, length, 4, 12);
const ball = (/** @type {number} */ radius) => new THREE.SphereGeometry(radius, 16, 12);
const SKIN = cloth(0xe8b48c), LEATHER = cloth(0x2a1d18), BRASS = cloth(0xe0b050, 0.35);

/** @param {THREE.Object3D} parent @param {THREE.BufferGeometry} geometry @param {THREE.Material} material */
function part(parent, geometry, material, x = 0, y = 0, z = 0) {
  const mesh = new THREE.Mesh(geometry, material);
  mesh.position.set(x, y, z);
  mesh.castShadow = true;
  parent.add(mesh);
  return mesh;
}

/** It faces +Z. @param {THREE.Material} coat @param {THREE.Material} trousers */
function makeFigure(coat, trousers) {
  const root = new THREE.Group(), body = new THREE.Group();
  root.add(body);
  part(body, capsule(0.25, 0.3), coat, 0, 1.05);
  part(body, new THREE.CylinderGeometry(0.26, 0.33, 0.3, 16), coat, 0, 0.72);
  part(body, new THREE.CylinderGeometry(0.27, 0.27, 0.07, 16), LEATHER, 0, 0.88);
  const head = part(body, ball(0.24), SKIN, 0, 1.6, 0.03);
  /** @type {THREE.Mesh[]} */
  const legs = [];
  /** @type {THREE.Mesh[]} */
  const arms = [];
  for (const side of [-1, 1]) {
    const leg = part(body, capsule(0.1, 0.46).translate(0, -0.3, 0), trousers, 0.13 * side, 0.7);
    part(leg, capsule(0.1, 0.12).rotateX(Math.PI / 2), LEATHER, 0, -0.6, 0.05);
    const arm = part(body, capsule(0.08, 0.36).translate(0, -0.22, 0), coat, 0.32 * side, 1.3);
    part(arm, ball(0.09), SKIN, 0, -0.5);
    legs.push(leg);
    arms.push(arm);
  }

  let phase = 0, swing = 0;
  /** @param {THREE.Vector3} heading No longer than 1. @param {number} speed @param {number} seconds */
  function walk(heading, speed, seconds) {
    const pace = heading.length(), ease = 1 - Math.exp(-10 * seconds);
    root.position.addScaledVector(heading, speed * seconds);
    const turn = pace ? Math.atan2(heading.x, heading.z) - root.rotation.y : 0;
    root.rotation.y += Math.atan2(Math.sin(turn), Math.cos(turn)) * ease;
    phase += 3.4 * pace * speed * seconds;
    swing += (pace * (0.3 + 0.13 * speed) - swing) * ease;
    legs[0].rotation.x = arms[1].rotation.x = swing * Math.sin(phase);
    legs[1].rotation.x = arms[0].rotation.x = -swing * Math.sin(phase);
    body.position.y = 0.06 * swing * Math.abs(Math.cos(phase));
    body.rotation.x = 0.15 * swing;
  }
  return { root, body, head, arms, walk };
}

export function makeThief() {
  const green = cloth(0x2fb59a), red = cloth(0xe8483a);
  const { root, body, head, walk } = makeFigure(green, cloth(0x30384f));
  part(head, ball(0.28), green, 0, 0.04, -0.08);
  part(head, new THREE.ConeGeometry(0.17, 0.4, 12).rotateX(-1.2), green, 0, 0.15, -0.37);
  part(head, new THREE.CylinderGeometry(0.245, 0.245, 0.09, 16), LEATHER, 0, 0.03, 0.005);
  part(body, new THREE.TorusGeometry(0.19, 0.08, 8, 16).rotateX(Math.PI / 2), red, 0, 1.38);
  part(body, new THREE.BoxGeometry(0.13, 0.03, 0.5).rotateY(0.35), red, -0.2, 1.36, -0.42);
  part(body, ball(0.23), cloth(0xc9a36a), 0.05, 1.05, -0.34);
  return { root, walk };
}

/** His beam shows on the ground how far and wide he sees. @param {number} sight @param {number} angle */
export function makeGuard(sight, angle) {
  const blue = cloth(0x35489c);
  const { root, body, head, arms, walk } = makeFigure(blue, cloth(0xd8d2c4));
  part(head, capsule(0.23, 0.14), cloth(0x1c2450, 0.4), 0, 0.24, -0.03);
  part(head, new THREE.CylinderGeometry(0.32, 0.32, 0.03, 16), LEATHER, 0, 0.09);
  part(head, ball(0.06), BRASS, 0, 0.26, 0.2);
  for (const y of [1, 1.12, 1.24]) part(body, ball(0.03), BRASS, 0, y, 0.25);
  part(arms[0], new THREE.CylinderGeometry(0.08, 0.11, 0.22, 8), new THREE.MeshBasicMaterial({ color: 0xffe9a8, toneMapped: false }), 0, -0.68);

  const fan = new THREE.CircleGeometry(sight, 16, -Math.PI / 2 - angle, 2 * angle).rotateX(-Math.PI / 2).translate(0, 0.03, 0);
  const tint = Array.from({ length: fan.attributes.position.count }, (_, vertex) => [1, 0.35, 0.2, vertex ? 0.06 : 0.75]);
  fan.setAttribute("color", new THREE.Float32BufferAttribute(tint.flat(), 4));
  const light = new THREE.MeshBasicMaterial({ vertexColors: true, transparent: true, blending: THREE.AdditiveBlending, depthWrite: false });
  return { root, walk, beam: new THREE.Mesh(fan, light) };
}
