// Other people's models, which are not part of the project. See "Testing" in docs/loading.md.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../support/paths.js";

export const SAMPLES = process.env.TUSI_SAMPLES ?? join(ROOT, "build/samples");
export const SAMPLE_NAMES = ["Fox.glb", "RiggedFigure.glb", "character-soldier.glb"];

/** The options of a test that needs this file. */
export const needing = (name) => ({
  skip: !existsSync(join(SAMPLES, name)) && `${name} is not in ${SAMPLES}: set TUSI_SAMPLES`,
});
