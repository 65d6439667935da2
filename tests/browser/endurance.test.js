// endurance.test.js and lost-contexts.test.js in tests/slow run these at full length.
import { test } from "node:test";
import { loseContexts, manyViews, mountAndRemove, randomCalls } from "./endurance.js";

test("eight views share six contexts and one download", () => manyViews(8));
test("a lost context brings the same picture back", () => loseContexts("occluder", 4));
test("removing a view releases all that it held", () => mountAndRemove(3));
test("random calls and bad input do no harm", () => randomCalls([1, 2], ["occluder"]));
