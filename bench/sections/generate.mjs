// The generator, and Simon Tatham's Bridges beside it.

import { execute, generateLinks, SHIMA, works } from "../programs.mjs";
import { figure, heading, percentile, sum, table } from "../report.mjs";
import { KINDS } from "../sets.mjs";

const SIZES = [
  { side: 10, levels: [1, 2, 3, 4], count: 20 },
  { side: 20, levels: [3], count: 20 },
  { side: 40, levels: [3], count: 2 },
];
/** The seconds after which a generator is stopped. */
const PATIENCE = 30;
/** Debian puts games outside the usual `PATH`. */
const BRIDGES = ["sgt-bridges", "/usr/games/sgt-bridges"];
const DIFFICULTIES = ["easy", "medium", "hard"];

/**
 * @param {string[]} labels
 * @param {number} count
 * @param {(seed: number) => { ms: number }} make
 */
function row(labels, count, make) {
  const ms = Array.from({ length: count }, (_, index) => make(index + 1).ms);
  const figures = [sum(ms) / count, percentile(ms, 50), percentile(ms, 100)];
  return [...labels, count, ...figures.map((value) => (Number.isFinite(value) ? figure(value) : "stopped"))];
}

/**
 * A generated puzzle with `?` for every clue. Its numbers are below 16, and so are one digit each.
 * @param {string} kind
 * @param {number} seed
 */
function pattern(kind, seed) {
  const [link] = generateLinks({ kind, side: 10, level: 3, seed, count: 1 }, PATIENCE).lines;
  return link.replace(/[^/]*$/, (body) => body.replace(/[1-9a-f]/g, "."));
}

/** @param {import("../run.mjs").Run} run */
export function generate({ sample }) {
  const bridges = BRIDGES.find((program) => works(program, ["--version"]));
  heading(
    "Generating",
    `The wall time in ms of a command that makes one puzzle, its start included, for seeds from 1; stopped at ${PATIENCE} s. ` +
      (bridges ? "Tatham's difficulties are not Shima's levels." : "`sgt-bridges` is not installed."),
  );
  const rows = KINDS.flatMap((kind) =>
    SIZES.flatMap(({ side, levels, count: most }) => {
      const [board, count] = [`${kind} ${side}×${side}`, Math.min(most, sample)];
      const rows = levels.map((level) =>
        row([board, `level ${level}`], count, (seed) => generateLinks({ kind, side, level, seed, count: 1 }, PATIENCE)),
      );
      const numbered = (/** @type {string[]} */ level) => (/** @type {number} */ seed) =>
        execute(SHIMA, ["generate", "--pattern", pattern(kind, seed), "--seed", seed, ...level], { seconds: PATIENCE });
      if (side === 10) rows.push(row([board, "a pattern, any level"], count, numbered([])), row([board, "a pattern, level 3"], count, numbered(["--level", "3"])));
      if (kind !== "hashi" || !bridges) return rows;
      const theirs = DIFFICULTIES.map((name, difficulty) =>
        row([board, `\`sgt-bridges\`, ${name}`], count, (seed) =>
          execute(bridges, ["--generate", 1, `${side}x${side}i30e10m2d${difficulty}#${seed}`], { seconds: PATIENCE }),
        ),
      );
      return [...rows, ...theirs];
    }),
  );
  table(["board", "generator", "puzzles", "mean", "median", "maximum"], rows, 2);
}
