import { QUICK, testMoments } from "../browser/moments.js";
import { SCENE_NAMES } from "../support/scenes.js";

SCENE_NAMES.filter((name) => !QUICK.includes(name)).forEach(testMoments);
