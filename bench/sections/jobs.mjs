// A batch on two threads against one.

import { batch, solveNatively } from "../programs.mjs";
import { figure, heading, sum, table, times } from "../report.mjs";
import { isSettled } from "../sets.mjs";

/** One puzzle slower than this, in seconds, would set the time of the batch by itself. */
const SLOW = 0.1;
/** The puzzles are repeated until they take about this many ms, so that starting the command counts for little. */
const LENGTH = 1500;

/** @param {import("../run.mjs").Run} run */
export function jobs({ sets }) {
  heading(
    "Two jobs",
    `The wall time of \`shima solve --batch\`, best of three, on the puzzles of all sets that take under ${SLOW} s, ` +
      "repeated if they are few.",
  );
  const all = sets().flatMap(({ puzzles }) => puzzles);
  const answers = solveNatively(all, SLOW);
  const quick = all.filter((_, index) => isSettled(answers[index]));
  const repeats = Math.ceil(LENGTH / Math.max(1, sum(answers.filter(isSettled).map(({ ms }) => ms))));
  const puzzles = Array.from({ length: repeats }, () => quick).flat();
  const passes = [1, 2, 3].map(() => [1, 2].map((jobs) => batch(puzzles, ["--jobs", jobs]).ms));
  const [one, two] = [0, 1].map((column) => Math.min(...passes.map((pass) => pass[column])));
  table(["puzzles", "`--jobs 1`, ms", "`--jobs 2`, ms", "speed-up"], [[puzzles.length, figure(one), figure(two), times(one / two)]], 0);
}
