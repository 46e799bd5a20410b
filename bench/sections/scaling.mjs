// Time and memory against area, on puzzles of like difficulty.

import { mosaic } from "../mosaic.mjs";
import { plot } from "../plot.mjs";
import { generateLinks, probe, solveNatively } from "../programs.mjs";
import { figure, heading, percentile, table, times } from "../report.mjs";
import { KINDS, time } from "../sets.mjs";
import { millis, settled } from "./solve.mjs";

const LEVEL = 3;
const COUNT = 3;
/** Sides of generated puzzles: 1, 3 and 11 times the area. */
const SIDES = [12, 21, 40];
/** The side of a mosaic's tile, and the copies each way: from 1 to over 100 times the area, within 200×200. */
const [TILE, COPIES] = [8, [2, 4, 6, 12, 22]];
const SECONDS = 3;

/** @param {string[]} links */
const asPuzzles = (links) => links.map((link, index) => ({ id: String(index + 1), link }));

/**
 * Each family's puzzles, a list for each size.
 * @param {string} kind
 * @param {number} count
 */
function families(kind, count) {
  // Three copies each way have every kind of seam.
  const candidates = generateLinks({ kind, side: TILE, level: LEVEL, count: 10 * count }).lines;
  const trials = solveNatively(asPuzzles(candidates.map((link) => mosaic(link, 3))), SECONDS);
  const tiles = candidates.filter((_, index) => trials[index].verdict === "unique").slice(0, count);
  if (!tiles.length) throw new Error(`no ${kind} tile makes a mosaic with one solution`);
  return [
    { name: `${kind}, generated`, sizes: SIDES.map((side) => generateLinks({ kind, side, level: LEVEL, count }).lines) },
    { name: `${kind}, mosaic`, sizes: COPIES.map((copies) => tiles.map((link) => mosaic(link, copies))) },
  ];
}

/** @param {import("../run.mjs").Run} run */
export async function scaling({ sample, out }) {
  heading(
    "Scaling",
    `Native medians on puzzles of level ${LEVEL}, with ${SECONDS} s for each. The generator stops at 40×40; a mosaic is copies of one ` +
      `${TILE}×${TILE} puzzle, joined so that the whole has one solution. A curve ends where time runs out.`,
  );
  /** @type {{ name: string, points: { side: number, answers: import("../programs.mjs").Answer[], cells: number, ms: number, megabytes: number }[] }[]} */
  const curves = [];
  for (const { name, sizes } of KINDS.flatMap((kind) => families(kind, Math.min(COUNT, sample)))) {
    const points = [];
    for (const links of sizes) {
      const [side, puzzles] = [Number(links[0].split("/")[1]), asPuzzles(links)];
      const answers = await time(name, puzzles, (some) => solveNatively(some, SECONDS));
      const megabytes = percentile(probe("memory", puzzles, SECONDS).map(({ bytes }) => bytes / 1e6), 50);
      points.push({ side, answers, cells: side * side, ms: percentile(millis(answers), 50), megabytes });
    }
    curves.push({ name, points });
  }
  table(
    ["puzzles", "board", "verdicts", "settled", "ms", "MB", "area", "time", "memory"],
    curves.flatMap(({ name, points }) =>
      points.map(({ side, answers, cells, ms, megabytes }) => [
        name,
        `${side}×${side}`,
        [...new Set(answers.map(({ verdict }) => verdict))].sort().join(", "),
        settled(answers),
        ...[ms, megabytes].map(figure),
        ...[cells / points[0].cells, ms / points[0].ms, megabytes / points[0].megabytes].map(times),
      ]),
    ),
    3,
  );
  const panel = (/** @type {string} */ title, /** @type {string} */ y, /** @type {"ms" | "megabytes"} */ measure) => {
    const lines = curves.map(({ name, points }) => ({
      name,
      points: points.filter(({ ms }) => ms < 1000 * SECONDS).map((point) => [point.cells, point[measure]]),
    }));
    return { title, x: "cells", y, logX: true, lines };
  };
  plot(out, "scaling.svg", "Time and memory against area", [panel("Time", "ms", "ms"), panel("Peak heap", "MB", "megabytes")]);
}
