// Shows whether tuning has changed the picture: this build against the dist/ folder in BEFORE.
import { mkdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { SIZES, openView } from "../support/pages.js";
import { DIST } from "../support/paths.js";
import { diff, writePpm } from "../support/pixels.js";
import { SCENE_NAMES } from "../support/scenes.js";
import { OUT, table } from "./harness.js";

const MOMENTS = 3;
const SECONDS_APART = 2.1;

async function shoot(dist, scene, size) {
  const view = await openView({ scene, ...size, folders: { "/": dist } });
  const shots = [];
  for (let moment = 0; moment < MOMENTS; moment++) {
    await view.call("step", SECONDS_APART);
    shots.push(await view.capture());
  }
  await view.close();
  return shots;
}

export async function pictures() {
  if (!process.env.BEFORE) return console.log("\nTo compare pictures with another build's, set BEFORE to its dist/ folder.");
  mkdirSync(OUT, { recursive: true });
  const row = table(`Pictures, before and after: the worst of ${MOMENTS} moments`, ["Scene", "Size", "Pixels that differ", "By more than 2 of 255"]);
  for (const scene of SCENE_NAMES) {
    for (const size of SIZES) {
      const [before, after] = [await shoot(resolve(process.env.BEFORE), scene, size), await shoot(DIST, scene, size)];
      const counts = (tolerance) => before.map((image, i) => diff(image, after[i], { tolerance }).count);
      const most = Math.max(...counts(0));
      const [worst, name] = [counts(0).indexOf(most), `${size.width}x${size.height}`];
      writePpm(join(OUT, `${scene}-${name}-before.ppm`), before[worst]);
      writePpm(join(OUT, `${scene}-${name}-after.ppm`), after[worst]);
      row(scene, name, most, Math.max(...counts(2)));
    }
  }
}
