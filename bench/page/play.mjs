// Measures Play in Chromium: the time to draw a move on a full 50×50 board, and the time to a hint.
//
// Usage: node bench/page/play.mjs [--sample N] [FILE...]
// Each FILE is a corpus, with `id<TAB>link` on each line. N of its puzzles (default 12), evenly spaced, are played by
// hints from start to finish. Without files, only moves are measured.

import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

import { locate } from "../../scripts/board.js";
import { launchChromium } from "../../scripts/chromium.js";
import { newProfile, serve } from "../../scripts/site.js";
import { HASHI, NURIKABE } from "./boards.mjs";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {{ name: string, count: number, median: number, p95: number, max: number }} Row In milliseconds. */

const MOVES = 100;

/**
 * Runs in the page. Plays by hints until they end, and returns the time from each first press to its answer.
 * @returns {Promise<number[]>}
 */
async function playByHints() {
  const status = /** @type {HTMLElement} */ (document.querySelector("[role=status]"));
  const hint = /** @type {HTMLElement} */ (document.querySelector(".commands button"));
  const times = [];
  for (;;) {
    const start = performance.now();
    hint.click();
    while (status.textContent?.startsWith("Thinking")) {
      await new Promise((changed) => {
        const observer = new MutationObserver(() => changed(observer.disconnect()));
        observer.observe(status, { childList: true });
      });
    }
    times.push(performance.now() - start);
    if (!status.textContent?.startsWith("Look")) return times;
    hint.click();
    hint.click();
    if (status.textContent?.startsWith("Solved")) return times;
    // A player sees the mark drawn before asking again.
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  }
}

/**
 * Runs in the page. From now on, each click adds to `globalThis.moves` the time that its press and release took to
 * handle, plus the time of the next frame, up to the canvas holding the new pixels.
 */
function timeMoves() {
  const context = /** @type {HTMLCanvasElement} */ (document.querySelector("#board")).getContext("2d");
  const moves = (/** @type {any} */ (globalThis).moves = /** @type {number[]} */ ([]));
  const request = requestAnimationFrame.bind(window);
  let [start, handling, released] = [0, 0, false];
  for (const name of ["pointerdown", "pointerup"]) {
    addEventListener(name, () => (start = performance.now()), { capture: true });
    addEventListener(name, () => ([handling, released] = [handling + performance.now() - start, name === "pointerup"]));
  }
  // The app skips a frame that would look the same, so the costliest frame of the click is the one that drew it.
  let drawing = 0;
  window.requestAnimationFrame = (draw) =>
    request((time) => {
      const start = performance.now();
      draw(time);
      context?.getImageData(0, 0, 1, 1);
      if (handling) drawing = Math.max(drawing, performance.now() - start);
      if (released) {
        moves.push(handling + drawing);
        [handling, drawing, released] = [0, 0, false];
      }
    });
}

/**
 * A saved game of a made-up 50×50 board, with a move for each of its marks.
 * @param {string} link
 */
function fullGame(link) {
  const marks = [];
  for (let cell = 0; cell < 2500; cell++) {
    const [row, col] = [Math.floor(cell / 50), cell % 50];
    if (link === NURIKABE) marks.push(row % 2 || col % 3 === 2 ? 1 : col % 3 === 1 ? 2 : 0);
    if (link === NURIKABE || row % 2 || col % 2) continue;
    // An island's links to the left and upwards, as in the comb.
    if (col) marks.push((row + col - 2) % 3 === 0 ? 2 : 1);
    if (row) marks.push(col ? 0 : 2);
  }
  const moves = marks.flatMap((mark, slot) => (mark ? [`${slot}:${mark}`] : [])).join(" ");
  return `shima-game 1\npuzzle ${link}\nseconds 0\nundone 0\nmoves ${moves}\n`;
}

/**
 * Clicks all over a full board, with its whole history behind it.
 * @param {Page} page
 * @param {string} link
 * @returns {Promise<number[]>}
 */
async function clickAround(page, link) {
  const at = await locate(page, link);
  await page.evaluate(timeMoves);
  for (let move = 0; move < MOVES; move++) {
    // An even row and an odd column is a gap in Hashi; an odd row is sea in Nurikabe.
    const [row, col] = [2 * ((move * 7) % 24) + (link.startsWith("hashi") ? 0 : 1), 2 * ((move * 11) % 23) + 1];
    await page.mouse.click(at(row, col).x, at(row, col).y);
    await page.waitForFunction((count) => /** @type {any} */ (globalThis).moves.length > count, move, { polling: 20 });
  }
  return page.evaluate(() => /** @type {any} */ (globalThis).moves);
}

/**
 * @param {string} name
 * @param {number[]} times
 * @returns {Row}
 */
function summary(name, times) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (/** @type {number} */ share) => sorted[Math.ceil(share * sorted.length) - 1] ?? NaN;
  return { name, count: sorted.length, median: at(0.5), p95: at(0.95), max: at(1) };
}

/**
 * @param {string} file
 * @param {number} count
 */
async function sampleOf(file, count) {
  const lines = (await readFile(file, "utf8")).split(/\r?\n/).filter((line) => line && !line.startsWith("#"));
  const links = lines.map((line) => line.split("\t")[1] ?? line);
  const taken = Math.min(count, links.length);
  return Array.from({ length: taken }, (_, index) => links[Math.floor(((index + 0.5) * links.length) / taken)] ?? "");
}

/**
 * @param {string[]} [files]
 * @param {number} [sample]
 * @returns {Promise<Row[]>}
 */
export async function measurePlay(files = [], sample = 12) {
  const [site, browser] = await Promise.all([serve(), launchChromium()]);
  const open = async (/** @type {string} */ link, game = "") => {
    const page = await (await newProfile(browser)).newPage();
    if (game) await page.addInitScript((game) => localStorage.setItem("shima.game.full", game), game);
    await page.goto(`${site.url}#${link}`, { waitUntil: "networkidle" });
    await page.locator("#board").waitFor();
    return page;
  };
  const rows = [];
  try {
    for (const link of [HASHI, NURIKABE]) {
      const page = await open("", fullGame(link));
      await page.getByRole("application", { name: "50×50" }).waitFor();
      rows.push(summary(`move, ${link.split("/")[0]} 50×50`, await clickAround(page, link)));
      await page.context().close();
    }
    const everyHint = [];
    for (const file of files) {
      const times = [];
      for (const link of await sampleOf(file, sample)) {
        const page = await open(link);
        times.push(...(await page.evaluate(playByHints)));
        await page.context().close();
      }
      rows.push(summary(`hint, ${basename(file, ".tsv")}`, times));
      everyHint.push(...times);
    }
    if (files.length > 1) rows.push(summary("hint, all sets", everyHint));
  } finally {
    await browser.close();
    site.close();
  }
  return rows;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const { values, positionals } = parseArgs({ allowPositionals: true, options: { sample: { type: "string" } } });
  const rows = await measurePlay(positionals, Number(values.sample ?? 12));
  console.log("| Play | count | median, ms | 95th percentile, ms | longest, ms |\n|---|--:|--:|--:|--:|");
  for (const { name, count, median, p95, max } of rows) {
    console.log(`| ${[name, count, ...[median, p95, max].map((time) => time.toFixed(1))].join(" | ")} |`);
  }
}
