// examples/raylib, against an installed raylib. CMake finds the desktop's (see CMAKE_PREFIX_PATH), and
// RAYLIB_WEB names the prefix of one built with Emscripten for GLES 3. Each half is skipped without.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { openPage } from "../browser/harness.js";
import { STRICT_GL, build } from "../library/cmake.js";
import { TOOLS, scratchFolder } from "../support/paths.js";
import { diff, distance, find } from "../support/pixels.js";

const SIZE = { width: 960, height: 540 };
const IN_THE_COTTAGE = 9.2; // Seconds into his round.

function hasRaylib() {
  const folder = scratchFolder();
  const probe = "cmake_minimum_required(VERSION 3.18)\nproject(probe C)\nfind_package(raylib REQUIRED)\n";
  writeFileSync(join(folder, "CMakeLists.txt"), probe);
  return spawnSync("cmake", ["."], { cwd: folder }).status === 0;
}

/** `shoot(seconds, keys)` gives the picture at that time, with the switches of those keys off. */
async function checkGame(shoot) {
  const world = { ...SIZE, x: 0, y: 0, height: 500 };
  const tunic = (image) => find(image, ([r, g, b]) => r > 110 && g > 0.62 * r && g < 0.8 * r && b < 0.25 * r, { x: 440, y: 220, width: 80, height: 100 }).count;
  const roof = (image) => find(image, ([r, g, b]) => r > 130 && g < 0.45 * r && b > 25 && b < 0.3 * r, world).count;
  const gold = (image) => find(image, (color) => distance(color, [255, 207, 74]) <= 1, world).count;
  const ghost = (image) => find(image, ([r, g, b]) => b > 90 && r > 1.3 * g && b > 1.15 * r, world).count;
  const [all, none, sliced] = [await shoot(2, "-"), await shoot(2, "1345"), await shoot(2, "2")];

  assert.ok(tunic(all) > 600 && tunic(none) === 0, "the wall opens");
  assert.ok(diff(all, sliced, { box: world }).count > 2000, "the hole spreads");
  assert.ok(gold(all) > 200 && gold(none) === 0, "the gem is outlined");
  assert.ok(ghost(none) > 1000 && ghost(all) < 50, "the ghost cloaks");
  assert.ok(diff(all, none, { box: { x: 450, y: 0, width: 300, height: 170 }, tolerance: 40 }).count > 3000, "rooms light up");
  assert.equal(diff(all, none, { box: { x: 0, y: 504, width: 300, height: 36 } }).count, 0, "the text after the outline is whole");
  assert.ok(roof(await shoot(IN_THE_COTTAGE, "-")) < roof(await shoot(IN_THE_COTTAGE, "1")) / 20, "the roof fades whole");
}

test("the raylib game on a strict OpenGL 3.3", { skip: !hasRaylib() && "raylib is not installed" }, async () => {
  const folder = build("examples/raylib");
  await checkGame((seconds, keys) => {
    const command = ["-a", "-s", "-screen 0 1280x720x24", "./game", seconds, keys, "out.raw"];
    const log = execFileSync("xvfb-run", command, { cwd: folder, env: STRICT_GL, encoding: "utf8" });
    assert.match(log, /Version: +3\.3/);
    assert.doesNotMatch(log, /WARNING: SHADER/);
    return { ...SIZE, data: readFileSync(join(folder, "out.raw")) };
  });
});

test("the raylib game in a browser", { skip: !process.env.RAYLIB_WEB && "RAYLIB_WEB is not set" }, async () => {
  const setting = (name) => execFileSync(join(TOOLS, "emcc-4.0.9/em-config"), [name], { encoding: "utf8" }).trim();
  Object.assign(process.env, { EM_CACHE: setting("CACHE"), EM_BINARYEN_ROOT: setting("BINARYEN_ROOT") });
  const folder = build(
    "examples/raylib",
    `-DCMAKE_TOOLCHAIN_FILE=${setting("EMSCRIPTEN_ROOT")}/cmake/Modules/Platform/Emscripten.cmake`,
    `-DCMAKE_FIND_ROOT_PATH=${process.env.RAYLIB_WEB}`,
    // With these, the link reuses the system libraries that Tusi's own build has compiled.
    "-DCMAKE_BUILD_TYPE=None",
    "-DCMAKE_EXE_LINKER_FLAGS=-O1 -sDEFAULT_TO_CXX=0 -sMALLOC=emmalloc -Wno-version-check",
  );
  await checkGame(async (seconds, keys) => {
    const { page, close } = await openPage({
      html: `<!doctype html><canvas id="canvas"></canvas><script>
               var Module = { canvas, arguments: ["${seconds}", "${keys}", "out.raw"], print() {},
                              postRun: [() => (window.picture = FS.readFile("out.raw"))] };
             </script><script src="/game.js"></script>`,
      folders: { "/": folder },
    });
    await page.waitForFunction("window.picture");
    const text = await page.evaluate(() => btoa(Array.from(window.picture, (byte) => String.fromCharCode(byte)).join("")));
    await close();
    return { ...SIZE, data: Buffer.from(text, "base64") };
  });
});
