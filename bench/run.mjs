// The benchmark. `./x bench` builds what it measures, then runs it. Tables go to standard output, as Markdown.

import { cpus, loadavg } from "node:os";
import { parseArgs } from "node:util";

import { TARGET } from "./programs.mjs";
import { explain } from "./sections/explain.mjs";
import { generate } from "./sections/generate.mjs";
import { jobs } from "./sections/jobs.mjs";
import { load, picture, play, practice, watch } from "./sections/page.mjs";
import { peers } from "./sections/peers.mjs";
import { scaling } from "./sections/scaling.mjs";
import { solve } from "./sections/solve.mjs";
import { generatedSets, readSet, sample } from "./sets.mjs";

/**
 * @typedef {object} Run What every section is given.
 * @property {string[]} files
 * @property {() => import("./sets.mjs").PuzzleSet[]} sets
 * @property {number} sample The most puzzles to take of any one kind.
 * @property {number} timeout Seconds for each puzzle.
 * @property {string} out The folder for plots.
 */

/** @type {Record<string, (run: Run) => void | Promise<void>>} */
const SECTIONS = { solve, peers, jobs, scaling, explain, generate, load, play, practice, watch, picture };

const USAGE = `Usage: ./x bench [OPTION...] [FILE...]

A FILE has a puzzle a line: id, link, verdict and a peer's time in ms, between tabs. A link alone will do.
Without files, the puzzles are generated. A wrong verdict makes the exit status 1.

  --only LIST    some of the sections ${Object.keys(SECTIONS).join(",")}
  --skip LIST    all but these
  --sample N     at most N puzzles of each set, evenly spaced
  --timeout S    seconds for each puzzle (10)
  --out FOLDER   where the plots go (target/bench)`;

/**
 * @param {string} name
 * @param {string} text
 */
function positive(name, text) {
  if (!(Number(text) > 0)) throw new Error(`--${name} takes a positive number, not "${text}"`);
  return Number(text);
}

/** @param {string} list */
function sectionNames(list) {
  const names = list.split(",").filter(Boolean);
  const unknown = names.find((name) => !Object.hasOwn(SECTIONS, name));
  if (unknown) throw new Error(`there is no section "${unknown}": choose from ${Object.keys(SECTIONS).join(", ")}`);
  return names;
}

async function main() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      only: { type: "string", default: Object.keys(SECTIONS).join() },
      skip: { type: "string", default: "" },
      sample: { type: "string", default: "Infinity" },
      timeout: { type: "string", default: "10" },
      out: { type: "string", default: `${TARGET}/bench` },
      help: { type: "boolean", short: "h" },
    },
  });
  if (values.help) return console.log(USAGE);
  const skipped = sectionNames(values.skip);
  const chosen = sectionNames(values.only).filter((name) => !skipped.includes(name));
  const most = Math.ceil(positive("sample", values.sample));
  let sets = positionals.map(readSet).map((set) => ({ ...set, puzzles: sample(set.puzzles, most) }));
  const run = {
    files: positionals,
    sets: () => (sets.length ? sets : (sets = generatedSets(most))),
    sample: most,
    timeout: positive("timeout", values.timeout),
    out: values.out,
  };

  const busy = loadavg()[0].toFixed(1);
  console.log(`# Benchmark\n\n${cpus()[0]?.model}, ${cpus().length} cores, load ${busy} at the start; Node ${process.version}.\n`);
  for (const name of chosen) {
    const start = performance.now();
    // A section that fails does not cost the others.
    await (async () => SECTIONS[name](run))().catch(fail);
    console.error(`${name}: ${((performance.now() - start) / 1000).toFixed(0)} s`);
  }
}

/** @param {Error} error */
function fail(error) {
  console.error(`error: ${error.message}`);
  process.exitCode ||= 2;
}

await main().catch(fail);
