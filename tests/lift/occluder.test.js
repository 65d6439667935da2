// The occluder fade, built from the listed files alone.
import { checkOccluderHost } from "../release/checks/occluder.js";
import { buildHost } from "./runner.js";

checkOccluderHost(buildHost("occluder"));
