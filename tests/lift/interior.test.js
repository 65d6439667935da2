// Fake interiors, built from the listed files alone.
import { checkInteriorHost } from "../release/checks/interior.js";
import { buildHost } from "./runner.js";

checkInteriorHost(buildHost("interior"));
