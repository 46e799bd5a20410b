// Solving and settling uniqueness: native, WebAssembly and the recorded peers.

import { plot } from "../plot.mjs";
import { loadPackage, probe, solveNatively } from "../programs.mjs";
import { figure, heading, percentile, ratios, spread, table } from "../report.mjs";
import { isSettled, time } from "../sets.mjs";

/** @typedef {import("../programs.mjs").Answer} Answer */

/** The time that the recorded peers were given, in ms. */
const PEER_LIMIT = 10_000;
const SLOWEST = 8;
/** A shared machine's speed drifts, so the two builds take turns. */
const ROUNDS = 3;

/** @param {Answer[]} answers */
export const millis = (answers) => answers.map(({ ms }) => ms);

/** @param {Answer[]} answers */
export const settled = (answers) => `${answers.filter(isSettled).length}/${answers.length}`;

/** @param {import("../run.mjs").Run} run */
export async function solve({ sets, timeout, out }) {
  heading(
    "Solving",
    "Times are in ms, from the parsed puzzle to the verdict on uniqueness: the best over three rounds, in which native " +
      `and WebAssembly take turns with up to three runs each. An unsettled puzzle counts at its limit: ${timeout} s, and ${PEER_LIMIT / 1000} s for the recorded peer. ` +
      "Memory is the native solver's peak heap on one puzzle.",
  );
  const wasm = await loadPackage();
  const results = sets().map(({ name, puzzles }) => {
    const rounds = Array.from({ length: ROUNDS }, () => [
      time(`${name}, native,`, puzzles, (some) => solveNatively(some, timeout)),
      time(`${name}, WebAssembly,`, puzzles, (some) => wasm.solve(some, timeout)),
    ]);
    const best = (/** @type {number} */ solver) =>
      puzzles.map((_, at) => rounds.map((round) => round[solver][at]).reduce((a, b) => (b.ms < a.ms ? b : a)));
    /** @type {Record<string, Answer[]>} */
    const solvers = { native: best(0), WebAssembly: best(1) };
    if (puzzles.every(({ peer }) => peer)) {
      solvers["recorded peer"] = puzzles.map(({ peer = NaN }) =>
        Number.isFinite(peer) ? { verdict: "unique", ms: peer } : { verdict: "unknown", ms: PEER_LIMIT },
      );
    }
    return { name, puzzles, solvers, megabytes: probe("memory", puzzles, timeout).map(({ bytes }) => bytes / 1e6) };
  });

  table(
    ["set", "solver", "settled", "median", "90th percentile", "maximum", "total"],
    results.flatMap(({ name, solvers }) =>
      Object.entries(solvers).map(([solver, answers]) => [name, solver, settled(answers), ...spread(millis(answers))]),
    ),
    2,
  );
  table(
    ["set", "peer ÷ native: geometric mean", "total", "WebAssembly ÷ native: geometric mean", "total", "median MB", "peak MB"],
    results.map(({ name, solvers, megabytes }) => [
      name,
      ...["recorded peer", "WebAssembly"].flatMap((solver) => ratios(millis(solvers[solver] ?? []), millis(solvers.native))),
      ...[50, 100].map((percent) => figure(percentile(megabytes, percent))),
    ]),
  );
  console.log(`WebAssembly's memory, which never shrinks, was ${figure(wasm.bytes() / 1e6)} MB after all the sets.\n`);

  const each = results.flatMap(({ name, puzzles, solvers, megabytes }) =>
    puzzles.map(({ id, peer = NaN }, at) => {
      const { verdict, ms } = solvers.native[at];
      return { ms, row: [`${name} ${id}`, verdict, ...[ms, solvers.WebAssembly[at].ms, peer, megabytes[at]].map(figure)] };
    }),
  );
  const slowest = each.sort((a, b) => b.ms - a.ms).slice(0, SLOWEST);
  table(["slowest puzzles", "verdict", "native", "WebAssembly", "recorded peer", "MB"], slowest.map(({ row }) => row), 2);

  const panels = results.map(({ name, solvers }) => ({
    title: name,
    x: "puzzles settled",
    y: "ms for each",
    lines: Object.entries(solvers).map(([name, answers]) => {
      const sorted = millis(answers.filter(isSettled)).sort((a, b) => a - b);
      return { name, points: sorted.map((ms, index) => [index + 1, ms]) };
    }),
  }));
  plot(out, "cactus.svg", "Puzzles settled within a time", panels);
}
