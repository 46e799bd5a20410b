// The programs that are measured: the command, the native half of the benchmark, and the package.

import { spawnSync } from "node:child_process";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** @typedef {import("./sets.mjs").Puzzle} Puzzle */
/** @typedef {{ verdict: string, ms: number }} Answer */

const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
/** `SHIMA_PROFILE=quick` measures builds without link-time optimisation, which are sooner made. */
const BINARIES = join(TARGET, process.env.SHIMA_PROFILE ?? "release");
export const SHIMA = join(BINARIES, "shima");

/**
 * Runs a program to its end, and returns its lines and the wall time. `ms` is Infinity if it had to be stopped.
 * @param {string} program
 * @param {(string | number)[]} args
 * @param {{ input?: string[], seconds?: number }} [options]
 */
export function execute(program, args, { input = [], seconds } = {}) {
  const start = performance.now();
  const { stdout, stderr, status, error } = spawnSync(program, args.map(String), {
    input: input.map((line) => `${line}\n`).join(""),
    timeout: seconds && Math.ceil(1000 * seconds),
    maxBuffer: 2 ** 30,
  });
  const ms = performance.now() - start;
  const stopped = error && "code" in error && error.code === "ETIMEDOUT";
  if (!stopped && status !== 0) {
    const refusal = String(stdout).match(/^.*"error".*$/m);
    throw new Error(`${program} failed: ${refusal ?? (stderr?.length ? String(stderr).trim() : error?.message)}`);
  }
  return { lines: String(stdout).split("\n").filter(Boolean), ms: stopped ? Infinity : ms };
}

/**
 * Whether a program is installed, and succeeds with these arguments.
 * @param {string} program
 * @param {string[]} args
 */
export function works(program, args) {
  return spawnSync(program, args).status === 0;
}

/**
 * @param {Puzzle[]} puzzles
 * @param {(string | number)[]} args
 */
export function batch(puzzles, args) {
  return execute(SHIMA, ["solve", "--batch", ...args], { input: puzzles.map(({ id, link }) => `${id}\t${link}`) });
}

/** @param {{ verdict: string, stats: { micros: number } }} solved */
const answer = ({ verdict, stats }) => ({ verdict, ms: Math.max(stats.micros, 1) / 1000 });

/**
 * @param {Puzzle[]} puzzles
 * @param {number} timeout
 * @returns {Answer[]}
 */
export function solveNatively(puzzles, timeout, strategy = "learning") {
  return batch(puzzles, ["--json", "--timeout", timeout, "--strategy", strategy]).lines.map((line) => answer(JSON.parse(line)));
}

/** Loads pkg/, and returns its solver and the size of its memory. */
export async function loadPackage() {
  const shima = await import(new URL("../pkg/shima.js", import.meta.url).href);
  const { memory } = await shima.default();
  return {
    /** @type {(puzzles: Puzzle[], timeout: number) => Answer[]} */
    solve: (puzzles, timeout) => puzzles.map(({ link }) => answer(shima.solve(link, { timeout }))),
    bytes: () => Number(memory.buffer.byteLength),
  };
}

/**
 * Runs crates/bench, which documents the results.
 * @param {"memory" | "explain" | "request"} task
 * @param {Puzzle[]} puzzles
 * @param {number} timeout
 */
export function probe(task, puzzles, timeout) {
  const { lines } = execute(join(BINARIES, "shima-bench"), [task, timeout], { input: puzzles.map(({ link }) => link) });
  return lines.map((line) => JSON.parse(line));
}

/**
 * Has crates/bench read the worker's greeting and its replies.
 * @param {string[]} messages
 * @returns {{ verdict: string, micros: number }[]}
 */
export function readReplies(messages) {
  return execute(join(BINARIES, "shima-bench"), ["replies"], { input: messages }).lines.map((line) => JSON.parse(line));
}

/**
 * Generates links, and times the whole command.
 * @param {{ kind: string, side: number, level: number, count: number, seed?: number }} request
 * @param {number} [seconds]
 */
export function generateLinks({ kind, side, level, count, seed = 1 }, seconds) {
  const args = ["generate", "--kind", kind, "--size", `${side}x${side}`, "--level", level, "--seed", seed, "--count", count];
  return execute(SHIMA, args, { seconds });
}
