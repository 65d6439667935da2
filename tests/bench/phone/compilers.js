// Asks Mesa's compilers for a Mali-G57 and an Adreno 618 what a program costs.
import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { ROOT, TOOLS, scratchFolder } from "../../support/paths.js";

const MESA = join(TOOLS, "mesa-25.0.7");
/** Each report, by the program's text. */
const REPORTS = join(MESA, "reports");
const shim = (driver) => join(MESA, `lib/lib${driver}_noop_drm_shim.so`);
const DRIVERS = {
  mali: { LD_PRELOAD: shim("panfrost"), PAN_GPU_ID: "9093", BIFROST_MESA_DEBUG: "shaderdb" },
  adreno: { LD_PRELOAD: shim("freedreno"), MESA_LOADER_DRIVER_OVERRIDE: "msm", FD_GPU_ID: "618", FD_MESA_DEBUG: "shaderdb,serialc" },
};

/** A Mali core's pipelines, by Mesa's names. They work side by side, so the busiest sets the pace. */
export const UNITS = { fma: "arithmetic", cvt: "convert", sfu: "special", v: "varying", t: "texture", ls: "load/store" };

const scratch = scratchFolder();

const asked = new Map();

function report(gpu, program) {
  const name = createHash("sha256").update([gpu, program.vertex, program.fragment].join("\0")).digest("hex");
  if (!asked.has(name)) asked.set(name, compile(gpu, name, program));
  return asked.get(name);
}

async function compile(gpu, name, { vertex, fragment }) {
  const kept = join(REPORTS, name);
  if (existsSync(kept)) return readFileSync(kept, "utf8");
  const files = ["vert", "frag"].map((stage) => join(scratch, `${name}.${stage}`));
  [vertex, fragment].forEach((text, i) => writeFileSync(files[i], text));
  const env = { LD_LIBRARY_PATH: join(MESA, "lib"), EGL_PLATFORM: "surfaceless", GALLIUM_THREAD: "0", ...DRIVERS[gpu] };
  const { stderr } = await promisify(execFile)(join(ROOT, "build/native/compile_shaders"), files, { env });
  mkdirSync(REPORTS, { recursive: true });
  writeFileSync(kept, stderr);
  return stderr;
}

/** The figures on the report's line for a stage: "12 inst, 3:4 spills:fills" gives inst, spills and fills. */
function figures(text, stage) {
  const line = text.match(new RegExp(`(?:\\b|_)${stage} shader: (.*)`))?.[1];
  if (!line) return undefined;
  const pairs = line.split(", ").map((pair) => pair.split(" ").map((part) => part.split(":")));
  return Object.fromEntries(pairs.flatMap(([values, names]) => names.map((name, i) => [name, Number(values[i])])));
}

/**
 * Mali splits a vertex shader: `position` runs for every vertex, and `varying`, if there is one,
 * for those of the triangles that are not culled.
 */
export async function onMali(program) {
  const text = await report("mali", program);
  return { position: figures(text, "POSITION") ?? figures(text, "VERTEX"), varying: figures(text, "VARYING"), fragment: figures(text, "FRAGMENT") };
}

export async function onAdreno(program) {
  const text = await report("adreno", program);
  return { vertex: figures(text, "VERT"), fragment: figures(text, "FRAG") };
}

/** The busiest of UNITS. */
export const boundOf = (stage) => Object.keys(UNITS).reduce((most, unit) => (stage[unit] > stage[most] ? unit : most));
