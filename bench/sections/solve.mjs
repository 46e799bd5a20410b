// Solving and settling uniqueness: native, the package, the page's worker and the recorded peers.

import { plot } from "../plot.mjs";
import { loadPackage, probe, solveNatively } from "../programs.mjs";
import { figure, heading, percentile, ratios, spread, table } from "../report.mjs";
import { isSettled, time } from "../sets.mjs";
import { loadWorker } from "../worker.mjs";

/** @typedef {import("../programs.mjs").Answer} Answer */
/** @typedef {import("../sets.mjs").PuzzleSet} PuzzleSet */

/** The time that the recorded peers were given, in ms. */
const PEER_LIMIT = 10_000;
const SLOWEST = 8;
/** A shared machine's speed drifts, so the builds take turns. */
const ROUNDS = 3;

/** @param {Answer[]} answers */
export const millis = (answers) => answers.map(({ ms }) => ms);

/** @param {Answer[]} answers */
export const settled = (answers) => `${answers.filter(isSettled).length}/${answers.length}`;

/**
 * Each build's best answer to each puzzle.
 * @param {PuzzleSet} set
 * @param {Record<string, (puzzles: PuzzleSet["puzzles"], timeout: number) => Answer[] | Promise<Answer[]>>} builds
 * @param {number} timeout
 */
async function takeTurns({ name, puzzles }, builds, timeout) {
  /** @type {Record<string, Answer[]>} */
  const best = {};
  for (let round = 0; round < ROUNDS; round++) {
    for (const [build, solver] of Object.entries(builds)) {
      const answers = await time(`${name}, ${build},`, puzzles, (some) => solver(some, timeout));
      best[build] = answers.map((answer, at) => (best[build]?.[at].ms <= answer.ms ? best[build][at] : answer));
    }
  }
  return best;
}

/**
 * @param {PuzzleSet} set
 * @returns {Record<string, Answer[]>}
 */
function recordedPeer({ puzzles }) {
  const answers = puzzles.map(({ peer = NaN }) => (Number.isFinite(peer) ? { verdict: "unique", ms: peer } : { verdict: "unknown", ms: PEER_LIMIT }));
  return puzzles.every(({ peer }) => peer) ? { "recorded peer": answers } : {};
}

/** @param {import("../run.mjs").Run} run */
export async function solve({ sets, timeout, out }) {
  heading(
    "Solving",
    "Times are in ms, from the parsed puzzle to the verdict on uniqueness: the best over three rounds, in which native, " +
      "the package in Node and the page's worker in Chromium take turns with up to three runs each. " +
      `An unsettled puzzle counts at its limit: ${timeout} s, and ${PEER_LIMIT / 1000} s for the recorded peer. ` +
      "Memory is the native solver's peak heap on one puzzle.",
  );
  const [wasm, worker] = [await loadPackage(), await loadWorker()];
  const results = [];
  const builds = { native: solveNatively, package: wasm.solve, worker: worker.solve };
  try {
    for (const set of sets()) {
      const solvers = { ...(await takeTurns(set, builds, timeout)), ...recordedPeer(set) };
      results.push({ ...set, solvers, megabytes: probe("memory", set.puzzles, timeout).map(({ bytes }) => bytes / 1e6) });
    }
  } finally {
    await worker.close();
  }

  table(
    ["set", "solver", "settled", "median", "90th percentile", "maximum", "total"],
    results.flatMap(({ name, solvers }) =>
      Object.entries(solvers).map(([solver, answers]) => [name, solver, settled(answers), ...spread(millis(answers))]),
    ),
    2,
  );
  table(
    ["set", ...["peer", "package", "worker"].flatMap((other) => [`${other} ÷ native: geometric mean`, "total"]), "median MB", "peak MB"],
    results.map(({ name, solvers, megabytes }) => [
      name,
      ...["recorded peer", "package", "worker"].flatMap((solver) => ratios(millis(solvers[solver] ?? []), millis(solvers.native))),
      ...[50, 100].map((percent) => figure(percentile(megabytes, percent))),
    ]),
  );
  console.log(`The package's memory, which never shrinks, was ${figure(wasm.bytes() / 1e6)} MB after all the sets.\n`);

  const each = results.flatMap(({ name, puzzles, solvers, megabytes }) =>
    puzzles.map(({ id, peer = NaN }, at) => {
      const { verdict, ms } = solvers.native[at];
      return { ms, row: [`${name} ${id}`, verdict, ...[ms, solvers.worker[at].ms, peer, megabytes[at]].map(figure)] };
    }),
  );
  const slowest = each.sort((a, b) => b.ms - a.ms).slice(0, SLOWEST);
  table(["slowest puzzles", "verdict", "native", "worker", "recorded peer", "MB"], slowest.map(({ row }) => row), 2);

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
