// What a browser test imports. One Chromium serves a whole test file, and closes after it.
import { after } from "node:test";
import { closeAll } from "../support/pages.js";

export { SIZES, driveView, openPage, openView } from "../support/pages.js";
export * from "../support/pixels.js";

after(closeAll);
