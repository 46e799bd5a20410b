// The page's own worker, from dist/, in Chromium. crates/bench writes its requests and reads its replies.

import { launchChromium } from "../scripts/chromium.js";
import { DIST, serve } from "../scripts/site.js";
import { probe, readReplies } from "./programs.mjs";

/** @typedef {{ message: number[], lastBeginsWith: number[] }} Request */

/** With these headers the worker's clock ticks every 5 µs, and not every 100. */
const ISOLATED = { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" };
/** The best of several runs has been rounded down by about half a tick, in ms. */
const HALF_TICK = 0.0025;

/** Runs in the page. It starts a worker as the page does, and gives a function that asks it for one job after another. */
async function startWorker() {
  if (!crossOriginIsolated) throw new Error("the clock would be too coarse");
  const worker = new Worker(`${document.querySelector("meta[name=build]")?.getAttribute("content")}worker_loader.js`);
  /** @type {(beginning: number[]) => Promise<number[]>} */
  const hear = (beginning) =>
    new Promise((resolve, reject) => {
      worker.onerror = ({ message }) => reject(new Error(message));
      worker.onmessage = ({ data }) => beginning.every((byte, at) => data[at] === byte) && resolve([...data]);
    });
  const greeting = await hear([]);
  return async (/** @type {string} */ requests) => {
    const replies = [greeting];
    for (const { message, lastBeginsWith } of /** @type {Request[]} */ (JSON.parse(requests))) {
      worker.postMessage(Uint8Array.from(message));
      replies.push(await hear(lastBeginsWith));
    }
    return replies.map((reply) => JSON.stringify(reply));
  };
}

/** Starts the worker, and returns its solver. */
export async function loadWorker() {
  const [site, browser] = await Promise.all([serve(DIST, { headers: ISOLATED }), launchChromium()]);
  const close = () => browser.close().finally(site.close);
  try {
    const page = await browser.newPage({ serviceWorkers: "block" });
    await page.goto(site.url);
    const asker = await page.evaluateHandle(startWorker);
    /** @type {(puzzles: import("./sets.mjs").Puzzle[], timeout: number) => Promise<import("./programs.mjs").Answer[]>} */
    const solve = async (puzzles, timeout) => {
      const replies = await asker.evaluate((ask, requests) => ask(requests), JSON.stringify(probe("request", puzzles, timeout)));
      return readReplies(replies).map(({ verdict, micros }) => ({ verdict, ms: micros / 1000 + HALF_TICK }));
    };
    return { solve, close };
  } catch (error) {
    await close();
    throw error;
  }
}
