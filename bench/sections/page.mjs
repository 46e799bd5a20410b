// The page, in Chromium. Each script in bench/page/ prints its own tables, and can be run alone.

import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

import { heading } from "../report.mjs";

/** The puzzles of each file that are played by hints. */
const HINTED = 6;

/**
 * @param {string} title
 * @param {string} name
 * @param {string[]} [args]
 */
function script(title, name, args = []) {
  heading(title, "The release build, in headless Chromium.");
  const path = fileURLToPath(new URL(`../page/${name}.mjs`, import.meta.url));
  const { status } = spawnSync(process.execPath, [path, ...args], { stdio: "inherit" });
  if (status !== 0) throw new Error(`bench/page/${name}.mjs failed`);
  console.log();
}

export const load = () => script("Loading the page", "load");

/** @param {import("../run.mjs").Run} run */
export const play = ({ files, sample }) => script("Playing", "play", ["--sample", String(Math.min(HINTED, sample)), ...files]);

export const practice = () => script("Practising", "practice");

export const picture = () => script("Reading a picture", "picture");

export const watch = () => script("Watching", "watch");
