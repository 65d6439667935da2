// The outline, built from the listed files alone.
import { checkOutlineHost } from "../release/checks/outline.js";
import { buildHost } from "./runner.js";

checkOutlineHost(buildHost("outline"));
