// Measures Watch in Chromium: scrubbing a search of about a million events, its memory, and playing 50×50 boards.
//
// Usage: node bench/page/watch.mjs [LINK...]    The links replace the two made-up 50×50 boards.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

import { launchChromium } from "../../scripts/chromium.js";
import { newProfile, serve } from "../../scripts/site.js";
import { ENDLESS, LATTICE, NURIKABE } from "./boards.mjs";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {{ name: string, fps: number, p95: number, busy: number, events: number, megabytes: number }} Row */

const FRAMES = 120;
const PATIENCE = 300_000;

/**
 * Counts frames while the page plays, or while the scrubber jumps about on every frame.
 * @param {Page} page
 * @param {boolean} scrub
 */
async function frames(page, scrub) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async () =>
    (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN;
  const before = await busy();
  const gaps = await page.getByRole("slider", { name: "Timeline" }).evaluate(
    async (/** @type {HTMLInputElement} */ slider, { count, scrub }) => {
      /** @type {number[]} */
      const times = [];
      for (let frame = 0; frame <= count; frame++) {
        times.push(await new Promise(requestAnimationFrame));
        if (!scrub) continue;
        const [min, max] = [Number(slider.min), Number(slider.max)];
        slider.value = String(Math.round(min + (max - min) * ((frame * 0.618) % 1)));
        slider.dispatchEvent(new Event("input", { bubbles: true }));
      }
      return times.slice(1).map((time, index) => time - times[index]);
    },
    { count: FRAMES, scrub },
  );
  const spent = (await busy()) - before;
  await session.detach();
  const fps = (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap);
  return { fps, p95: gaps.sort((a, b) => a - b)[Math.floor(0.95 * gaps.length)], busy: (1000 * spent) / FRAMES };
}

/**
 * The resident memory of the largest renderer, which holds the page and its worker.
 * @param {import("playwright-core").Browser} browser
 */
async function megabytes(browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const ids = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
  const sizes = execFileSync("ps", ["-o", "rss=", "-p", ids.join(",")], { encoding: "utf8" });
  return (Math.max(...sizes.trim().split(/\s+/).map(Number)) * 1024) / 1e6;
}

/**
 * @param {string[]} [links]
 * @param {(row: Row) => void} [report] hears each row as it is measured
 * @returns {Promise<Row[]>}
 */
export async function measureWatch(links = [LATTICE, NURIKABE], report = () => {}) {
  const [site, browser] = await Promise.all([serve(), launchChromium()]);
  /** @type {Row[]} */
  const rows = [];
  const press = (/** @type {Page} */ page, /** @type {string} */ name) =>
    page.getByRole("button", { name, exact: true }).click();
  const open = async (/** @type {string} */ link) => {
    const page = await (await newProfile(browser)).newPage();
    page.setDefaultTimeout(PATIENCE);
    await page.goto(`${site.url}#${link}`);
    await page.getByRole("tab", { name: "Watch" }).click();
    return page;
  };
  const record = async (/** @type {string} */ name, /** @type {Page} */ page, /** @type {boolean} */ scrub) => {
    const timing = await frames(page, scrub);
    const events = Number(await page.getByRole("slider", { name: "Timeline" }).getAttribute("max"));
    rows.push({ name, ...timing, events, megabytes: await megabytes(browser) });
    report(rows[rows.length - 1]);
  };
  const reach = (/** @type {Page} */ page, /** @type {number} */ count) =>
    page.waitForFunction((count) => Number(document.querySelector(".scrubber input")?.getAttribute("max")) >= count, count);

  try {
    const page = await open(ENDLESS);
    await press(page, "Search");
    await press(page, "Backtracking");
    await page.getByText("Memory is full").waitFor();
    await record("scrub a full search", page, true);
    await press(page, "Whole tree");
    await record("scrub it, whole tree in view", page, true);
    await press(page, "To the end");
    await reach(page, 2 * rows[0].events);
    await page.getByText("have been dropped").waitFor();
    await record("follow it on, dropping events", page, false);
    await page.context().close();

    for (const link of links) {
      const page = await open(link);
      for (const view of ["Logic", "Search"]) {
        await press(page, view);
        await page.locator(".scrubber").filter({ hasNotText: "+" }).waitFor();
        for (const speed of ["1 a second", "10 a second"]) {
          const slider = page.getByRole("slider", { name: "Timeline" });
          // A search may end in a long run of events that playing passes over.
          const share = view === "Search" ? 0.4 : 0.8;
          await slider.fill(String(Math.floor(share * Number(await slider.getAttribute("max")))));
          await page.getByRole("combobox", { name: "Speed" }).selectOption(speed);
          await press(page, "Play");
          await record(`play ${link.split("/", 3).join(" ")}, ${view}, ${speed}`, page, false);
          await press(page, "Pause");
        }
      }
      await page.context().close();
    }
  } finally {
    await browser.close();
    site.close();
  }
  return rows;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  console.log("| Watch | steps or events | frames a second | 95th percentile frame, ms | main thread CPU a frame, ms | MB |");
  console.log("|---|--:|--:|--:|--:|--:|");
  await measureWatch(process.argv.length > 2 ? process.argv.slice(2) : undefined, (row) => {
    const { name, events, fps, p95, busy, megabytes } = row;
    const figures = [fps, p95, busy].map((figure) => figure.toFixed(1));
    console.log(`| ${[name, events.toLocaleString("en"), ...figures, megabytes.toFixed(0)].join(" | ")} |`);
  });
}
