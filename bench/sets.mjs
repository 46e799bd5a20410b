// Sets of puzzles, and timing a solver on one.

import { readFileSync } from "node:fs";
import { basename, extname } from "node:path";

import { generateLinks } from "./programs.mjs";

/** @typedef {import("./programs.mjs").Answer} Answer */
/** @typedef {{ id: string, link: string, verdict?: string, peer?: number }} Puzzle `peer` is Infinity if none settled it. */
/** @typedef {{ name: string, puzzles: Puzzle[] }} PuzzleSet */

export const KINDS = ["hashi", "nurikabe"];
const SETTLED = ["unique", "multiple", "none"];
/** How many times a puzzle is timed, if it takes under `QUICK` ms. A slower one is timed once. */
const PASSES = 3;
const QUICK = 100;

/**
 * @param {string} path
 * @returns {PuzzleSet}
 */
export function readSet(path) {
  const lines = readFileSync(path, "utf8").split("\n").map((line) => line.trim());
  const puzzles = lines.flatMap((line, index) => {
    if (!line || line.startsWith("#")) return [];
    const fields = line.split("\t").map((field) => field.trim());
    const [id, link, verdict, peer] = fields.length === 1 ? [`line ${index + 1}`, line] : fields;
    const known = verdict && verdict !== "-" && verdict !== "unknown";
    if (known && !SETTLED.includes(verdict)) throw new Error(`${path}, line ${index + 1}: "${verdict}" is not a verdict`);
    if (peer && peer !== "-" && !(Number(peer) > 0)) throw new Error(`${path}, line ${index + 1}: "${peer}" is not a time`);
    return [{ id, link, verdict: known ? verdict : undefined, peer: peer ? Number(peer) || Infinity : undefined }];
  });
  if (!puzzles.length) throw new Error(`${path} has no puzzles`);
  return { name: basename(path, extname(path)), puzzles };
}

/**
 * The same puzzles on every machine.
 * @param {number} most
 * @returns {PuzzleSet[]}
 */
export function generatedSets(most) {
  const sizes = [
    { side: 10, levels: [1, 2, 3, 4], count: 20 },
    { side: 20, levels: [2, 3], count: 10 },
  ];
  return KINDS.flatMap((kind) =>
    sizes.map(({ side, levels, count }) => ({
      name: `${kind} ${side}×${side}`,
      puzzles: levels.flatMap((level) => {
        const { lines } = generateLinks({ kind, side, level, count: Math.min(count, Math.ceil(most / levels.length)) });
        return lines.map((link, index) => ({ id: `level ${level}, no. ${index + 1}`, link, verdict: "unique" }));
      }),
    })),
  );
}

/**
 * At most `most` items, evenly spaced.
 * @template T
 * @param {T[]} items
 * @param {number} most
 */
export function sample(items, most) {
  if (items.length <= most) return items;
  return Array.from({ length: most }, (_, index) => items[Math.floor(((index + 0.5) * items.length) / most)]);
}

/** @param {Answer} answer */
export function isSettled({ verdict }) {
  return SETTLED.includes(verdict);
}

/**
 * Reports a wrong result, which fails the run.
 * @param {string} message
 */
export function wrong(message) {
  console.log(`**Wrong: ${message}.**\n`);
  process.exitCode = 1;
}

/**
 * Each puzzle's best time, with every verdict checked against the set's.
 * @param {string} name
 * @param {Puzzle[]} puzzles
 * @param {(puzzles: Puzzle[]) => Answer[] | Promise<Answer[]>} solver
 */
export async function time(name, puzzles, solver) {
  const answers = await solver(puzzles);
  for (const [index, answer] of answers.entries()) {
    const { id, verdict } = puzzles[index];
    const differs = isSettled(answer) ? verdict && answer.verdict !== verdict : answer.verdict === "solved" && verdict === "none";
    if (differs) wrong(`${name} says "${answer.verdict}" of ${id}, which is "${verdict}"`);
  }
  const quick = [...answers.keys()].filter((index) => isSettled(answers[index]) && answers[index].ms < QUICK);
  for (let pass = 1; pass < PASSES && quick.length; pass++) {
    const again = await solver(quick.map((index) => puzzles[index]));
    for (const [at, index] of quick.entries()) answers[index].ms = Math.min(answers[index].ms, again[at].ms);
  }
  return answers;
}
