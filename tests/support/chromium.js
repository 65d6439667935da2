// Starts the user's Chromium or Chrome with software WebGL, so that pixels match on every machine.
import { chromium } from "playwright-core";
import { findProgram } from "./paths.js";

const NAMES = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
];
// ANGLE names another backend, such as vulkan, gl-egl or metal, to draw on a GPU instead.
const BACKEND = process.env.ANGLE
  ? [`--use-angle=${process.env.ANGLE}`, "--enable-gpu", "--ignore-gpu-blocklist"]
  : ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];

/** @param {string[]} [flags] */
export function launchChromium(flags = []) {
  const executablePath = process.env.CHROMIUM ?? findProgram(NAMES);
  if (!executablePath) {
    throw new Error(
      "Chromium is missing. Get it with: sudo apt-get install chromium (Debian) or " +
        "brew install --cask google-chrome (macOS), or set CHROMIUM to its path.",
    );
  }
  return chromium.launch({ executablePath, args: [...BACKEND, "--disable-quic", ...flags] });
}
