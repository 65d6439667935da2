// What the phones' compilers make of each shader, with every loop's body counted once.
// Usage: node tests/bench/phone/shaders.js PROGRAM [OPTION...]   the native program, with its options
//        node tests/bench/phone/shaders.js A.vert A.frag         whole sources, from #version on
// ONLY=pattern narrows it by name. By default it leaves out what only paints textures.
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { scratchFolder } from "../../support/paths.js";
import { UNITS, boundOf, onAdreno, onMali } from "./compilers.js";
import { embeddedShaders, nameOf } from "./names.js";

/** Runs it on a Mesa that draws nothing, and saves each program that is linked. */
function programsOf(executable, options) {
  const folder = scratchFolder();
  const env = { ...process.env, GALLIUM_NOOP: "1", ASAN_OPTIONS: "detect_leaks=0", MESA_SHADER_CAPTURE_PATH: folder };
  execFileSync(executable, [...options, "--state"], { env, stdio: ["ignore", "ignore", "inherit"] });
  const shaders = embeddedShaders(resolve(executable, "../../.."));
  return readdirSync(folder).map((file) => {
    const [, vertex, fragment] = readFileSync(join(folder, file), "utf8").split(/^\[\w+ shader\]\n/m);
    return { vertex, fragment, name: nameOf({ vertex, fragment }, shaders) };
  });
}

const [first, ...rest] = process.argv.slice(2);
const only = new RegExp(process.env.ONLY || "^(?!paint_|relief)");
const programs = first.endsWith(".vert") ? [{ name: rest[0], vertex: readFileSync(first, "utf8"), fragment: readFileSync(rest[0], "utf8") }] : programsOf(first, rest);

const round = (value) => Number(value.toFixed(2));
for (const program of programs.filter(({ name }) => only.test(name)).sort((a, b) => a.name.localeCompare(b.name))) {
  const [mali, adreno] = await Promise.all([onMali(program), onAdreno(program)]);
  console.log(program.name);
  for (const [stage, cost] of Object.entries(mali).filter(([, cost]) => cost)) {
    const units = Object.keys(UNITS).map((unit) => `${unit} ${round(cost[unit])}`).join(", ");
    const other = adreno[{ varying: "none", position: "vertex" }[stage] ?? stage];
    console.log(
      `  ${stage.padEnd(8)} Mali ${String(cost.inst).padStart(4)} inst ${String(round(cost.cycles)).padStart(6)} cycles by ${boundOf(cost).padEnd(3)} (${units}), ` +
        `${cost.spills}:${cost.fills} spills, ${cost.threads} threads, ${cost.loops} loops` +
        (other ? ` | Adreno ${other.inst} inst, ${other.waves} waves, ${other.stp}:${other.ldp} spills` : ""),
    );
  }
}
