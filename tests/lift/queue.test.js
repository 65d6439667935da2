// The render queue, built from the listed files alone.
import { checkQueueHost } from "../release/checks/queue.js";
import { buildHost } from "./runner.js";

checkQueueHost(buildHost("queue"));
