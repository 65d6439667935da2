// A model of each scene's frame on a budget phone, for Tusi and for three.js. Nothing is timed.
// SCENES narrows it, PEER=0 leaves three.js out, DETAIL=1 lists the passes, and BUILD names another dist/.
import { join } from "node:path";
import { SCENE_NAMES } from "../support/scenes.js";
import { table, verdict } from "./harness.js";
import { BUILD, printSteps } from "./phone/bytes.js";
import { UNITS, onAdreno } from "./phone/compilers.js";
import { HEIGHT, WIDTH, countOurs, countPeers, programs } from "./phone/count.js";
import { CYCLES_A_SECOND, memoryCycles, shaderCycles } from "./phone/cycles.js";
import { embeddedShaders, nameOf } from "./phone/names.js";
import { add } from "./phone/sums.js";

const PIXELS = WIDTH * HEIGHT;
/** 60% of the phone's cycles at 60 frames a second. */
const MOST_CYCLES = 25;
/** The scenes that the peer has: its name for each, and the largest share of its frame that Tusi's may take. */
const PEERS = {
  occluder: [["occluder", 0.5], ["occluder-six-lamps"]],
  outline: [["outline", 0.5]],
  "cloak-turning": [["cloak-turning", 1]],
};

const sum = (items, value) => items.reduce((total, item) => total + value(item), 0);
const round = (value) => Number(value.toFixed(value < 10 ? 2 : 1));

/** The mean of these frames. Cycles are for each drawn pixel. */
async function model(frames) {
  const work = {};
  for (const frame of frames) for (const [id, done] of Object.entries(frame.programs)) add((work[id] ??= {}), done, 1 / frames.length);
  const shaders = await Promise.all(Object.entries(work).map(async ([id, done]) => ({ id, done, cost: await shaderCycles(programs[id].stages, done) })));
  const bytes = sum(frames, (frame) => frame.bytes) / frames.length;
  const [fragment, vertex] = ["fragment", "vertex"].map((stage) => sum(shaders, ({ cost }) => cost[stage]) / PIXELS);
  const memory = memoryCycles(bytes) / PIXELS;
  return { shaders, bytes, passes: sum(frames, (frame) => frame.passes) / frames.length, fragment, vertex, memory, cycles: fragment + vertex + memory };
}

async function printShaders(title, { shaders }) {
  const files = embeddedShaders(join(BUILD, ".."));
  const row = table(title, [
    "Program", "Cycles a pixel", "Draws", "Fragments a pixel", "Mali cycles a fragment (loops once)", "Bound by", "Rounds", "Vertices (visible)",
    "Cycles a vertex (more if visible)", "Mali instructions", "Spills:fills", "Adreno instructions", "Waves",
  ]);
  const total = ({ cost }) => cost.fragment + cost.vertex;
  for (const shader of shaders.toSorted((a, b) => total(b) - total(a))) {
    const { done, cost: { mali, each, fragmentRounds } } = shader;
    const { sources } = programs[shader.id];
    const adreno = await onAdreno(sources);
    const spills = ["spills", "fills"].map((what) => sum(Object.values(mali), (stage) => stage?.[what] ?? 0));
    row(
      nameOf(sources, files), round(total(shader) / PIXELS), round(done.draws), round(done.fragments / PIXELS),
      `${round(each.fragment.cycles)} (${round(mali.fragment.cycles)})`, UNITS[each.fragment.bound], fragmentRounds.map(round).join(", "),
      `${Math.round(done.vertices)} (${Math.round(done.visible)})`, `${round(each.position.cycles)} (${round(each.varying.cycles)})`,
      mali.fragment.inst, spills.join(":"), adreno.fragment.inst, `${adreno.fragment.waves} (vertex ${adreno.vertex.waves})`,
    );
  }
}

/** Prints one contender's programs, and returns its row of the summary. */
async function report(name, frames) {
  const mean = await model(frames);
  const worst = Math.max(...(await Promise.all(frames.map(async (frame) => (await model([frame])).cycles))));
  await printShaders(`${name}: ${round(mean.cycles)} modelled cycles a pixel`, mean);
  if (process.env.DETAIL) printSteps({ ...frames[frames.length >> 1], pixels: PIXELS });
  const counts = [mean.passes, mean.bytes / PIXELS, sum(mean.shaders, ({ done }) => done.fragments) / PIXELS].map(round);
  const cycles = [mean.fragment, mean.vertex, mean.memory].map(round).join(" + ");
  const vertices = Math.round(sum(mean.shaders, ({ done }) => done.vertices));
  const cells = [name, ...counts, vertices, cycles, `${round(mean.cycles)} (${round(worst)})`, round((1000 * mean.cycles * PIXELS) / CYCLES_A_SECOND)];
  return { cycles: mean.cycles, cells };
}

export async function phone() {
  const rows = [];
  for (const label of process.env.SCENES?.split(" ") ?? SCENE_NAMES.map((scene) => (scene === "cloak" ? "cloak-turning" : scene))) {
    const ours = await report(label, await countOurs(label));
    rows.push([...ours.cells, "", verdict(ours.cycles, MOST_CYCLES)]);
    for (const [scene, most] of (process.env.PEER !== "0" && PEERS[label]) || []) {
      for (const [name, frames] of Object.entries(await countPeers(scene))) {
        const peer = await report(`${scene}, ${name}`, frames);
        const ratio = ours.cycles / peer.cycles;
        rows.push([...peer.cells, ratio.toFixed(2), most ? verdict(ratio, most) : ""]);
      }
    }
  }
  const row = table(`A model of a Mali-G57 MC2 drawing ${WIDTH}×${HEIGHT}. No phone was used`, [
    "Scene", "Passes", "Bytes a pixel", "Fragments a pixel", "Vertices", "Fragment + vertex + memory", "Cycles a pixel (worst moment)", "Frame, ms", "Tusi over it", "Target",
  ]);
  for (const cells of rows) row(...cells);
}
