// The cloak, built from the listed files alone.
import { checkCloakHost } from "../release/checks/cloak.js";
import { buildHost } from "./runner.js";

checkCloakHost(buildHost("cloak"));
