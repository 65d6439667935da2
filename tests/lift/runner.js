// Proves that an effect stands alone: copies only the files that its host lists, and builds there.
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, TOOLS, scratchFolder } from "../support/paths.js";
import { readPpm } from "../support/pixels.js";

export * from "../support/pixels.js";

export const CGLM_INCLUDE = join(TOOLS, "cglm-0.9.6/include");
export const STRICT_C = ["-std=c11", "-Wall", "-Wextra", "-Werror"];

/** @param {string[]} args @param {NodeJS.ProcessEnv} [env] */
export const pkgConfig = (args, env) =>
  execFileSync("pkg-config", args, { encoding: "utf8", env }).trim().split(/\s+/);

/** The files that a host takes from the project. @param {string} name */
export const manifest = (name) =>
  readFileSync(join(ROOT, "tests/lift", name, "files.txt"), "utf8")
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line && !line.startsWith("#"));

/**
 * Compiles a host in `folder`. The result runs it there as `host out.ppm ...args` and returns the
 * picture, with what it printed as `output`.
 * @param {string} name
 * @param {string} folder
 * @param {string[]} flags Sources, include paths and libraries.
 */
export function compileHost(name, folder, flags) {
  cpSync(join(ROOT, "tests/lift/host.h"), join(folder, "host.h"));
  cpSync(join(ROOT, "tests/lift", name, "host.c"), join(folder, "host.c"));
  const system = ["-isystem", CGLM_INCLUDE, ...pkgConfig(["--cflags", "--libs", "sdl2", "glesv2"])];
  const args = [...STRICT_C, "host.c", ...flags, ...system, "-lm", "-o", "host"];
  execFileSync(process.env.CC ?? "cc", args, { cwd: folder });
  const env = { ...process.env, SDL_VIDEODRIVER: "offscreen", EGL_PLATFORM: "surfaceless" };
  return (/** @type {(string | number)[]} */ ...words) => {
    const output = execFileSync("./host", ["out.ppm", ...words.map(String)], { cwd: folder, env });
    return { ...readPpm(join(folder, "out.ppm")), output: output.toString() };
  };
}

/** Builds tests/lift/NAME/host.c in an empty folder, with its files.txt. @param {string} name */
export function buildHost(name) {
  const folder = scratchFolder();
  const files = manifest(name);
  for (const file of files) cpSync(join(ROOT, file), join(folder, file));
  const sources = files.filter((file) => file.endsWith(".c"));
  return compileHost(name, folder, [...sources, "-I.", "-Isrc", "-Isrc/effects"]);
}
