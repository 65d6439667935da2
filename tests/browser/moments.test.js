import { QUICK, testMoments } from "./moments.js";

QUICK.forEach(testMoments);
