// Whoever copies the files that 0.1.0's manual listed needs no other file, and no cglm.
import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT, scratchFolder } from "../support/paths.js";
import { STRICT_C, pkgConfig } from "./runner.js";

const LISTS = {
  occluder: "box.h occluder.h occluder.c",
  cloak: "box.h cloak.h cloak.c cloak_gl.h cloak_gl.c cloak_random.h",
  "cloak with particles": "box.h cloak.h cloak.c cloak_random.h cloak_particles.h cloak_particles.c",
  interior: "interior.h interior.c",
  outline: "box.h outline.h outline.c outline_gl.h outline_gl.c",
  queue: "queue.h queue.c",
};

for (const [name, list] of Object.entries(LISTS)) {
  test(`the ${name} links from its files alone`, () => {
    const folder = scratchFolder();
    const files = list.split(" ");
    for (const file of files) cpSync(join(ROOT, "src/effects", file), join(folder, file));
    const sources = files.filter((file) => file.endsWith(".c"));
    const libraries = [...pkgConfig(["--cflags", "--libs", "glesv2"]), "-lm"];
    execFileSync("cc", [...STRICT_C, "-shared", "-fPIC", "-Wl,--no-undefined", ...sources, ...libraries], { cwd: folder });
  });
}
