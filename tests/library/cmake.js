// Builds with CMake, as a user would, and runs what it built on a strict OpenGL 3.3.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { ROOT, scratchFolder } from "../support/paths.js";

const STRICT = "-Wall -Wextra -Wno-missing-field-initializers -Werror";
const ES_EXTENSIONS = ["ES2", "ES3", "ES3_1", "ES3_2"].map((name) => `-GL_ARB_${name}_compatibility`);

/** Mesa as macOS is: version 3.3, and no way to compile GLSL ES. */
export const STRICT_GL = {
  ...process.env,
  SDL_VIDEODRIVER: "offscreen",
  EGL_PLATFORM: "surfaceless",
  MESA_GL_VERSION_OVERRIDE: "3.3",
  MESA_GLSL_VERSION_OVERRIDE: "330",
  MESA_EXTENSION_OVERRIDE: ES_EXTENSIONS.join(" "),
};

export const cmake = (...args) => execFileSync("cmake", args, { encoding: "utf8", stdio: "pipe" });

/** Configures and builds a folder of the checkout. Returns the build's folder. */
export function build(source, ...options) {
  const folder = scratchFolder();
  const flags = ["C", "CXX"].map((language) => `-DCMAKE_${language}_FLAGS=${STRICT}`);
  cmake("-S", join(ROOT, source), "-B", folder, "-DCMAKE_BUILD_TYPE=Debug", ...flags, ...options);
  cmake("--build", folder);
  return folder;
}

/** Builds the library, and returns the prefix that it is installed in. */
export function install(...options) {
  const prefix = scratchFolder();
  cmake("--install", build(".", ...options), "--prefix", prefix);
  return prefix;
}
