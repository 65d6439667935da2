// "Copy as three.js": a whole module that shows the tuned effects on a few stand-in shapes.
/** @import { CStruct } from "../types.js" */

const STAGE = `// Stand-ins for your game.
const renderer = new THREE.WebGLRenderer({ antialias: true, stencil: true });
renderer.setSize(innerWidth, innerHeight);
document.body.append(renderer.domElement);
const camera = new THREE.PerspectiveCamera(40, innerWidth / innerHeight, 0.1, 100);
camera.position.set(0, 2, 10);
const scene = new THREE.Scene().add(new THREE.HemisphereLight(0xffffff, 0x303040, 2));
function shape(geometry, color, x, y, z) {
  const mesh = new THREE.Mesh(geometry, new THREE.MeshStandardMaterial({ color }));
  mesh.position.set(x, y, z);
  scene.add(mesh);
  return mesh;
}
const tower = shape(new THREE.BoxGeometry(12, 9, 6), 0xffffff, 0, 4.5, -8);`;

/**
 * By C struct: the class, its stand-ins, its lines, and what it adds before and after the render.
 * @type {Record<string, {type: string, shapes?: string, use(options: string): string, before?: string, after?: string}>}
 */
const EFFECTS = {
  occluder: {
    type: "Occluder",
    shapes: `const level = shape(new THREE.BoxGeometry(3, 3, 0.3), 0x807060, 0, 1.5, 2);
const hero = shape(new THREE.CapsuleGeometry(0.4, 1), 0x40c060, 0, 0.9, 0);`,
    use: (options) => `const occluder = new Occluder(${options});\noccluder.add(level);\noccluder.addSubject(hero);`,
    before: "occluder.update(camera, seconds);",
  },
  cloak: {
    type: "Cloak",
    shapes: "const enemy = shape(new THREE.CapsuleGeometry(0.4, 1), 0xc04040, -2, 0.9, 3);",
    use: (options) => `const cloak = new Cloak(renderer, enemy, ${options});\ncloak.on = true;`,
    before: "cloak.update(seconds);",
  },
  interior: { type: "InteriorMaterial", use: (options) => `tower.material = new InteriorMaterial(${options});` },
  outline: {
    type: "Outline",
    shapes: "const chest = shape(new THREE.BoxGeometry(1, 0.8, 0.8), 0x905020, 2, 0.4, 3);",
    use: (options) => `const outline = new Outline(renderer, ${options});\noutline.add(chest);`,
    after: "outline.render(scene, camera);",
  },
};

/** @param {CStruct["fields"][string]} value As C has it. */
function literal(value) {
  if (typeof value !== "string") return JSON.stringify(value);
  if (value.startsWith("#")) return value.replace("#", "0x");
  const choice = /^TUSI_[A-Z]+_(\w+)/.exec(value)?.[1];
  return choice ? `"${choice.toLowerCase().replaceAll("_", "-")}"` : value;
}

/** Whether tusi/three has any of these effects. @param {CStruct[]} structs */
export const hasThree = (structs) => structs.some(({ name }) => name in EFFECTS);

/** @param {CStruct[]} structs */
export function threeFor(structs) {
  const names = Object.keys(EFFECTS).filter((name) => structs.some((struct) => struct.name === name));
  const uses = names.map((name) => {
    // tusi_outline_object's colour is an option of Outline too.
    const fields = structs.filter((struct) => struct.name.startsWith(name)).flatMap((struct) => Object.entries(struct.fields));
    const options = fields.map(([field, value]) => `${field.replace(/_(.)/g, (_, first) => first.toUpperCase())}: ${literal(value)}`);
    return EFFECTS[name].use(`{ ${options.join(", ")} }`);
  });
  const effects = names.map((name) => EFFECTS[name]);
  const before = effects.flatMap((effect) => effect.before ?? []);
  const clock = before.length ? ["const seconds = (time - lastTime) / 1000;", "lastTime = time;"] : [];
  const frame = [...clock, ...before, "renderer.render(scene, camera);", ...effects.flatMap((effect) => effect.after ?? [])];
  return `import * as THREE from "three";
import { ${effects.map((effect) => effect.type).join(", ")} } from "tusi/three";

${[STAGE, ...effects.flatMap((effect) => effect.shapes ?? [])].join("\n")}

// Your settings.
${uses.join("\n\n")}

${before.length ? "let lastTime = performance.now();\n" : ""}renderer.setAnimationLoop((${before.length ? "time" : ""}) => {
  ${frame.join("\n  ")}
});
`;
}
