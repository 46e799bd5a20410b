// Finds and starts the browser that tests and benchmarks drive. Run directly, it prints the browser's path.

import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

import { findProgram } from "./programs.js";

/** The headless shell comes first, as the tests take half the time in it. */
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** The path in `SHIMA_CHROMIUM`, or else the first Chromium or Chrome installed. */
function findChromium() {
  const { SHIMA_CHROMIUM } = process.env;
  return SHIMA_CHROMIUM ? [SHIMA_CHROMIUM].find(existsSync) : findProgram(NAMES, ["Chromium", "Google Chrome"]);
}

/**
 * Starts a headless browser that makes no requests of its own.
 * @param {string[]} [args] More command-line switches.
 */
export async function launchChromium(args = []) {
  const executablePath = findChromium();
  if (!executablePath) throw new Error("Chromium was not found: install it, or set SHIMA_CHROMIUM to its path");
  const { chromium } = await import("playwright-core");
  const quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync"];
  return chromium.launch({ executablePath, args: [...quiet, ...args] });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const path = findChromium();
  if (path) console.log(path);
  else process.exitCode = 1;
}
