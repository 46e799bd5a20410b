// Other methods, timed in this run on samples: the classic strategy, and puzzlekit if it is installed.

import { fileURLToPath } from "node:url";

import { execute, SHIMA, solveNatively, works } from "../programs.mjs";
import { heading, ratios, spread, table } from "../report.mjs";
import { sample, time } from "../sets.mjs";
import { millis, settled } from "./solve.mjs";

/** @typedef {import("../sets.mjs").Puzzle} Puzzle */

const CLASSIC = { puzzles: 50, seconds: 0.1 };
const PUZZLEKIT = { puzzles: 6, seconds: 5 };
const PYTHON = process.env.SHIMA_PYTHON ?? "python3";

/**
 * A Nurikabe as rows of clues, with a dash for an empty cell.
 * @param {Puzzle} puzzle
 */
function grid({ link }) {
  const [, , height, , ...rows] = execute(SHIMA, ["convert", link, "--to", "pzprv3"]).lines;
  return rows.slice(0, Number(height)).map((row) => row.trim().split(" ").map((cell) => (cell === "." ? "-" : cell)));
}

/**
 * @param {Puzzle[]} puzzles
 * @returns {import("../programs.mjs").Answer[]}
 */
function puzzlekit(puzzles) {
  const script = fileURLToPath(new URL("../time_puzzlekit.py", import.meta.url));
  const { lines } = execute(PYTHON, [script, PUZZLEKIT.seconds], { input: puzzles.map((puzzle) => JSON.stringify(grid(puzzle))) });
  return lines.map((line) => JSON.parse(line));
}

/** @param {import("../run.mjs").Run} run */
export async function peers({ sets, timeout }) {
  const installed = works(PYTHON, ["-c", "import puzzlekit"]);
  heading(
    "Other methods",
    `The classic strategy has ${CLASSIC.seconds} s for each of up to ${CLASSIC.puzzles} puzzles of a set. ` +
      (installed
        ? `puzzlekit has ${PUZZLEKIT.seconds} s of search for each of ${PUZZLEKIT.puzzles} Nurikabe, and stops at one solution. `
        : "puzzlekit is not installed. ") +
      "Times are in ms. An unfinished puzzle counts at the time it was given, so a ratio with one in it is a lower bound.",
  );
  const rows = [];
  for (const { name, puzzles } of sets()) {
    const native = async (/** @type {Puzzle[]} */ some) => millis(await time(name, some, (some) => solveNatively(some, timeout)));
    const some = sample(puzzles, CLASSIC.puzzles);
    const classic = await time(`${name}, classic,`, some, (some) => solveNatively(some, CLASSIC.seconds, "classic"));
    rows.push([name, "classic", settled(classic), ...spread(millis(classic)), ...ratios(millis(classic), await native(some))]);

    // puzzlekit has no `?` clue.
    const few = sample(puzzles.filter(({ link }) => /^nurikabe\/[^.]*$/.test(link)), PUZZLEKIT.puzzles);
    if (installed && few.length) {
      const answers = puzzlekit(few);
      const finished = `${answers.filter(({ verdict }) => verdict !== "unknown").length}/${few.length}`;
      rows.push([name, "puzzlekit", finished, ...spread(millis(answers)), ...ratios(millis(answers), await native(few))]);
    }
  }
  table(["set", "method", "finished", "median", "90th percentile", "maximum", "total", "÷ native: geometric mean", "total"], rows, 2);
}
