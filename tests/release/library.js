// Builds 0.1.0's C programs against today's library, as `make lib-native` installs it.
import { execFileSync } from "node:child_process";
import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { ROOT, TOOLS, scratchFolder } from "../support/paths.js";
import { readPpm } from "../support/pixels.js";

const PREFIX = join(ROOT, "build/lib/native");
export const GLSL = join(PREFIX, "share/tusi/glsl");

/** Compiles and links a file of this folder. Returns the folder that holds the program, `host`. */
export function compile(source) {
  const folder = scratchFolder();
  // The hosts name some files by their paths in the checkout of 0.1.0.
  mkdirSync(join(folder, "shaders"));
  symlinkSync(GLSL, join(folder, "shaders/effects"));
  symlinkSync(join(PREFIX, "include/tusi"), join(folder, "effects"));
  const env = { ...process.env, PKG_CONFIG_PATH: join(PREFIX, "lib/pkgconfig") };
  const libraries = execFileSync("pkg-config", ["--cflags", "--libs", "tusi", "sdl2"], { env, encoding: "utf8" });
  const includes = ["-I.", "-Ieffects", "-isystem", join(TOOLS, "cglm-0.9.6/include")];
  const strict = ["-std=c11", "-Wall", "-Wextra", "-Werror"];
  const args = [...strict, ...includes, join(import.meta.dirname, source), ...libraries.trim().split(/\s+/), "-o", "host"];
  execFileSync(process.env.CC ?? "cc", args, { cwd: folder });
  return folder;
}

/** A function that runs hosts/NAME.c and returns its picture, with what it printed as `output`. */
export function buildHost(name) {
  const folder = compile(`hosts/${name}.c`);
  const env = { ...process.env, SDL_VIDEODRIVER: "offscreen", EGL_PLATFORM: "surfaceless" };
  return (...words) => {
    const output = execFileSync("./host", ["out.ppm", ...words.map(String)], { cwd: folder, env });
    return { ...readPpm(join(folder, "out.ppm")), output: output.toString() };
  };
}
