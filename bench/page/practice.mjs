// Measures the wait for a practice position, for every technique that has one.

import { launchChromium } from "../../scripts/chromium.js";
import { DIST, newProfile, serve } from "../../scripts/site.js";
import { figure, percentile, table } from "../report.mjs";

const POSITIONS = 5;
const STARTS = { hashi: "hashi/3/1/1g1", nurikabe: "nurikabe/3/1/1g1" };

/**
 * Runs in the page: presses a button, and waits until a position is set.
 * @param {HTMLElement} button
 * @returns {Promise<number>}
 */
function timePress(button) {
  const start = performance.now();
  button.click();
  return new Promise((resolve, reject) => {
    const look = () => {
      const status = document.querySelector("[role=status]")?.textContent ?? "";
      if (status.startsWith("Find a mark")) resolve(performance.now() - start);
      else if (status.startsWith("No position")) reject(new Error(status));
      else requestAnimationFrame(look);
    };
    requestAnimationFrame(() => requestAnimationFrame(look));
  });
}

const [site, browser] = await Promise.all([serve(DIST), launchChromium()]);
try {
  const rows = [];
  for (const [kind, link] of Object.entries(STARTS)) {
    const page = await (await newProfile(browser, {})).newPage();
    const press = (/** @type {string} */ name) => page.getByRole("button", { name, exact: true }).first();
    const openCourse = async () => {
      await page.goto("about:blank");
      await page.goto(`${site.url}#${link}`);
      await press("Course").click();
      return page.getByRole("button", { name: /^Practise “/ });
    };
    const waits = [];
    for (let index = 0, count = 1; index < count; index++) {
      const buttons = await openCourse();
      await buttons.first().waitFor();
      count = await buttons.count();
      const name = (await buttons.nth(index).getAttribute("aria-label"))?.match(/“(.*)”/)?.[1] ?? "";
      const ms = [await buttons.nth(index).evaluate(timePress)];
      while (ms.length < POSITIONS) {
        await press("Show me").evaluate((/** @type {HTMLElement} */ button) => button.click());
        ms.push(await press("Next position").evaluate(timePress));
      }
      waits.push(...ms.map((wait) => ({ name, wait })));
    }
    const [all, slowest] = [waits.map(({ wait }) => wait), waits.toSorted((a, b) => b.wait - a.wait)];
    const names = [...new Set(slowest.map(({ name }) => name))].slice(0, 3);
    const longest = names.map((name) => `${name} ${figure(slowest.find((own) => own.name === name)?.wait ?? 0)}`);
    rows.push([kind, all.length / POSITIONS, figure(percentile(all, 50)), figure(percentile(all, 95)), longest.join(", ")]);
  }
  table([`practice, ${POSITIONS} positions each`, "techniques", "median, ms", "95th percentile", "longest"], rows);
} finally {
  await browser.close();
  site.close();
}
