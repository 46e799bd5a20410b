// Measures what a visit downloads, and the time from asking for the page to the first board.

import { basename } from "node:path";

import { launchChromium } from "../../scripts/chromium.js";
import { DIST, newProfile, serve } from "../../scripts/site.js";
import { LIMITS, measureSize } from "../../scripts/size.js";
import { generateLinks } from "../programs.mjs";
import { figure, percentile, table } from "../report.mjs";

const VISITS = 5;

/** The presets of Chrome's DevTools. Latency is in ms for each request, and throughput in bytes a second. */
const FAST = { offline: false, latency: 165, downloadThroughput: 1_012_500, uploadThroughput: 168_750 };
const SLOW = { offline: false, latency: 562.5, downloadThroughput: 180_000, uploadThroughput: 84_375 };
const CASES = [
  { name: "first visit, Fast 4G (8.1 Mbit/s, 165 ms)", network: FAST, returning: false },
  { name: "first visit, Slow 4G (1.44 Mbit/s, 563 ms)", network: SLOW, returning: false },
  { name: "later visit, Slow 4G", network: SLOW, returning: true },
  { name: "the same with 1,000 finished games", network: SLOW, returning: true, games: 1000 },
];

/**
 * Finishes a 10×10 Nurikabe by hints, and stores copies of its game and its result.
 * @param {import("playwright-core").Page} page
 * @param {number} count
 */
async function finishGames(page, count) {
  const [link] = generateLinks({ kind: "nurikabe", side: 10, level: 2, count: 1 }).lines;
  await page.goto(`${page.url().split("#")[0]}#${link}`);
  while (!(await page.getByRole("status").textContent())?.startsWith("Solved")) await page.keyboard.press("h", { delay: 5 });
  await page.evaluate((count) => {
    for (const [key, text] of Object.entries(localStorage).filter(([key]) => /^shima\.(game|result)\./.test(key))) {
      for (let copy = 1; copy < count; copy++) localStorage.setItem(key + copy, text);
    }
  }, count);
}

/** Runs in the page. The board is drawn as it is added, so it is on the screen when the frame after that begins. */
function markFirstBoard() {
  const look = () => {
    const drawn = document.querySelector("canvas#board[width]");
    requestAnimationFrame(drawn ? () => performance.mark("board") : look);
  };
  look();
}

/**
 * @param {import("playwright-core").Browser} browser
 * @param {string} url
 * @param {(typeof CASES)[number]} visit
 */
async function firstBoard(browser, url, { network, returning, games }) {
  const context = await newProfile(browser, { phone: true, serviceWorkers: "allow" });
  const page = await context.newPage();
  if (returning) {
    await page.goto(url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    if (games) await finishGames(page, games);
    await page.goto("about:blank");
  }
  const session = await context.newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", network);
  await page.addInitScript(markFirstBoard);
  await page.goto(url);
  const mark = await page.waitForFunction(() => performance.getEntriesByName("board")[0]?.startTime);
  const ms = await mark.jsonValue();
  await context.close();
  return ms;
}

const { files, first, reader, board, total } = measureSize(DIST);
const kilobytes = (/** @type {number} */ bytes) => (bytes / 1000).toFixed(1);
const code = files.filter(({ path }) => /\.(html|css|js|wasm)$/.test(path)).sort((a, b) => b.gzipped - a.gzipped);
table(
  ["file", "needed for the first board", "kB", "gzipped"],
  [
    ...code.map(({ path, isFirst, bytes, gzipped }) => [basename(path), isFirst ? "yes" : "", kilobytes(bytes), kilobytes(gzipped)]),
    [`before the first board (the limit is ${LIMITS.first / 1000})`, "", "", kilobytes(first)],
    [`the picture reader (the limit is ${LIMITS.reader / 1000})`, "", "", kilobytes(reader)],
    [`a board in another page (the limit is ${LIMITS.board / 1000})`, "", "", kilobytes(board)],
    [`all, with the icons (the limit is ${LIMITS.total / 1000})`, "", "", kilobytes(total)],
  ],
  2,
);

const [site, browser] = await Promise.all([serve(DIST, { gzip: true }), launchChromium()]);
try {
  const rows = [];
  for (const visit of CASES) {
    const ms = [];
    while (ms.length < VISITS) ms.push(await firstBoard(browser, site.url, visit));
    rows.push([visit.name, figure(percentile(ms, 50)), figure(percentile(ms, 100))]);
  }
  table([`first board on a phone's screen, ${VISITS} visits`, "median, ms", "maximum"], rows);
} finally {
  await browser.close();
  site.close();
}
