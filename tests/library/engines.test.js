// The library in other people's engines: by CMake, from C++, on OpenGL 3.3, and in any GL state.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { STRICT_C, diff, distance, find, pixel, pkgConfig, readPpm } from "../lift/runner.js";
import { ROOT, scratchFolder } from "../support/paths.js";
import { STRICT_GL, build, cmake, install } from "./cmake.js";

const prefix = install();
const installed = `-DCMAKE_PREFIX_PATH=${prefix}`;
const count = (image, color) => find(image, (found) => distance(found, color) <= 2).count;
const archiveIn = (folder) => readdirSync(folder, { recursive: true }).find((path) => path.endsWith("libtusi.a"));
const symbols = (folder, flag) => execFileSync("nm", [flag, archiveIn(folder)], { cwd: folder, encoding: "utf8" });

function glesHost() {
  const folder = scratchFolder();
  const env = { ...process.env, PKG_CONFIG_PATH: join(ROOT, "build/lib/native/lib/pkgconfig") };
  const flags = pkgConfig(["--cflags", "--libs", "tusi", "sdl2"], env);
  const source = join(ROOT, "tests/library/any_state/host.c");
  execFileSync("cc", [...STRICT_C, "-Wno-missing-field-initializers", source, ...flags, "-o", "host"], { cwd: folder });
  return folder;
}

for (const [name, version, folder] of [
  ["OpenGL 3.3", /^3\.3 \(Core/, build("tests/library/any_state", installed)],
  ["GLES 3", /^OpenGL ES 3/, glesHost()],
]) {
  const shoot = (...words) => {
    const output = execFileSync("./host", ["out.ppm", ...words], { cwd: folder, env: STRICT_GL, encoding: "utf8", stdio: "pipe" });
    return { ...readPpm(join(folder, "out.ppm")), output };
  };

  describe(name, () => {
    test("the silhouette adds once, the cloak bends, and the outline dims behind the wall", () => {
      const image = shoot(0);
      assert.match(image.output, version);
      assert.doesNotMatch(image.output, /ES3_compatibility/);
      assert.deepEqual(pixel(image, 19, 19), [102, 38, 255]);
      // The wall ends at x = 48, and seems to end further left through the glass.
      assert.deepEqual([pixel(image, 46, 50), pixel(image, 46, 72), pixel(image, 36, 72)], [[102, 0, 0], [0, 0, 0], [102, 0, 0]]);
      assert.ok(count(image, [255, 255, 0]) > 100 && count(image, [255, 0, 255]) > 100);
      assert.ok(count(image, [156, 89, 0]) > 50);
    });

    test("no state that the engine left changes a pixel, and all of it comes back", () => {
      for (const format of [0, 1]) {
        const clean = shoot(0, format);
        for (let seed = 1; seed <= 4; seed++) assert.equal(diff(shoot(seed + 4 * format, format), clean).count, 0, `seed ${seed}`);
      }
    });

    test("the cloak finds out the framebuffer's formats, and says when it has no depth", () => {
      for (const format of [2, 3, 4]) {
        const image = shoot(0, format);
        assert.deepEqual([pixel(image, 46, 72), pixel(image, 36, 72)], [[0, 0, 0], [102, 0, 0]], `format ${format}`);
      }
      assert.throws(() => shoot(0, 5), /needs a framebuffer with a depth buffer/);
    });
  });
}

test("the desktop build calls nothing newer than OpenGL 3.3", () => {
  const header = readFileSync(join(pkgConfig(["--variable=includedir", "gl"])[0], "GL/glcorearb.h"), "utf8");
  const upTo33 = header.slice(0, header.indexOf("#ifndef GL_VERSION_4_0"));
  const called = symbols(prefix, "-u").match(/\bgl[A-Z]\w+/g);
  assert.ok(called.length > 50);
  assert.deepEqual(called.filter((name) => !upTo33.includes(` ${name} (`)), []);
});

test("TUSI_GL=none builds the logic alone, and a wrong value is named", () => {
  const folder = build(".", "-DTUSI_GL=None");
  assert.doesNotMatch(symbols(folder, "-u"), /\bgl[A-Z]/);
  assert.match(symbols(folder, "--defined-only"), /tusi_occluder_update/);
  assert.throws(() => cmake(folder, "-DTUSI_GL=vulkan"), /Use desktop, gles or none/);
});

test("the C++ example, with the library as a subdirectory, draws its three effects", () => {
  const folder = build("examples/sdl2", "-DCMAKE_DISABLE_FIND_PACKAGE_tusi=ON");
  const shoot = (seconds) => {
    execFileSync("./example", [seconds, "out.ppm"], { cwd: folder, env: STRICT_GL });
    return readPpm(join(folder, "out.ppm"));
  };
  const [start, later] = [shoot(0), shoot(1.2)];
  const hero = (image) => find(image, ([r, g, b]) => r > 150 && r === g && b === 0).count;
  const crate = (image) => find(image, ([r, g, b]) => r > 60 && g === 0 && b === r).count;
  assert.ok(hero(start) === 0 && hero(later) > 3000, "the wall opens");
  assert.ok(find(start, ([, , b]) => b === 255).count > 3000, "he is a silhouette until it does");
  assert.ok(crate(start) > 5000 && crate(later) === 0, "the crate cloaks");
  assert.ok(count(later, [255, 207, 74]) > 700, "the chest is outlined");
});
