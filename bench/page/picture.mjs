// Measures the time from choosing a picture to its board on the screen. It includes starting the reader's worker.

import { launchChromium } from "../../scripts/chromium.js";
import { sampleFile } from "../../scripts/sample-pictures.js";
import { newProfile, serve } from "../../scripts/site.js";
import { figure, percentile, table } from "../report.mjs";

const READINGS = 5;
const PUZZLES = ["hashi/9/9/2g5h3h3o4g6g2g2i2g1g3h4o2g3h5h3g3h1g2h1g1h2j2h3g4g3", "nurikabe/7/7/k3j2i4k3j2i4v3g1"];

/** Runs in the page, and leaves a promise of the milliseconds. */
function startClock() {
  const time = new Promise((resolve) => {
    const look = (/** @type {number} */ start) =>
      document.querySelector(".proof") ? resolve(performance.now() - start) : requestAnimationFrame(() => look(start));
    addEventListener("input", () => look(performance.now()), { capture: true, once: true });
  });
  Object.assign(window, { time });
}

const [site, browser] = await Promise.all([serve(), launchChromium()]);
try {
  const rows = [];
  for (const sample of [true, false].flatMap((photo) => PUZZLES.map((link) => ({ link, photo })))) {
    const page = await (await newProfile(browser, { phone: true })).newPage();
    const [file, ms] = [await sampleFile(page, sample), /** @type {number[]} */ ([])];
    while (ms.length < READINGS) {
      await page.goto(site.url);
      await page.getByRole("button", { name: "Open", exact: true }).click();
      await page.evaluate(startClock);
      await page.locator("input[type=file]").setInputFiles(file);
      ms.push(await page.evaluate(() => Reflect.get(window, "time")));
      await page.getByRole("button", { name: "Play this puzzle" }).click();
      await page.waitForURL(`**#${sample.link}`);
    }
    const name = `${sample.link.split("/")[0]}, ${sample.photo ? "12-megapixel photo" : "phone screenshot"}`;
    rows.push([name, figure(file.buffer.length / 1e6), figure(percentile(ms, 50)), figure(percentile(ms, 100))]);
    await page.context().close();
  }
  table([`from the choice to the board, ${READINGS} readings`, "MB", "median, ms", "maximum"], rows);
} finally {
  await browser.close();
  site.close();
}
