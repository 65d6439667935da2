// The five C hosts of 0.1.0, unchanged, still build and draw what they drew.
import { describe } from "node:test";
import { checkCloakHost } from "./checks/cloak.js";
import { checkInteriorHost } from "./checks/interior.js";
import { checkOccluderHost } from "./checks/occluder.js";
import { checkOutlineHost } from "./checks/outline.js";
import { checkQueueHost } from "./checks/queue.js";
import { buildHost } from "./library.js";

describe("occluder", () => checkOccluderHost(buildHost("occluder")));
describe("cloak", () => checkCloakHost(buildHost("cloak")));
describe("interior", () => checkInteriorHost(buildHost("interior")));
describe("queue", () => checkQueueHost(buildHost("queue")));
describe("outline", () => checkOutlineHost(buildHost("outline")));
