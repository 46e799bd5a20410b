// What every browser test starts from. A test file shares one browser and one server; each visit has its own profile.

import assert from "node:assert/strict";
import { after } from "node:test";

import axe from "axe-core";

import { launchChromium } from "../../scripts/chromium.js";
import { newProfile, serve } from "../../scripts/site.js";

const TIMEOUT = 30_000;

let browser;
let site;

after(async () => {
  await (await browser)?.close();
  (await site)?.close();
});

/**
 * Opens the app in a fresh profile, which closes with the test. A console error, an uncaught exception or a request to
 * another origin fails the test.
 *
 * Options: `link` (what follows the #), `url` (a whole address instead), `phone`, `dark`, `allow` (a pattern for
 * expected errors), `prepare(context)` (runs before the page loads), and any of Playwright's context options.
 */
export async function visit(t, { link, url, allow, prepare, ...device } = {}) {
  browser ??= launchChromium();
  url ??= (await (site ??= serve())).url + (link ? `#${link}` : "");
  const context = await newProfile(await browser, device);
  context.setDefaultTimeout(TIMEOUT);

  const errors = [];
  const { origin } = new URL(url);
  context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  context.on("weberror", (error) => errors.push(String(error.error())));
  context.on("request", (request) => {
    const target = new URL(request.url());
    if (target.protocol.startsWith("http") && target.origin !== origin) errors.push(`request to ${target}`);
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(
      errors.filter((error) => !allow?.test(error)),
      [],
    );
  });

  await prepare?.(context);
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

/** The button with exactly this name. */
export function button(scope, name) {
  return scope.getByRole("button", { name, exact: true });
}

/** Waits until the status line matches, and returns its text. */
export async function status(page, pattern) {
  const line = page.getByRole("status");
  await line
    .filter({ hasText: pattern })
    .waitFor()
    .catch(async () => assert.fail(`the status never matched ${pattern}; it says "${await line.textContent()}"`));
  return line.textContent();
}

/** Fails if axe-core finds a violation in what the page now shows. */
export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(async () => {
    // Contrast is measured once fades have ended.
    const finite = document.getAnimations().filter((motion) => motion.effect.getTiming().iterations !== Infinity);
    await Promise.allSettled(finite.map((motion) => motion.finished));
    return globalThis.axe.run({ resultTypes: ["violations"] });
  });
  const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id} ${node.target}: ${node.failureSummary}`));
  assert.deepEqual(found, []);
}

/** Moves fingers across the screen together. Each path is a list of `{x, y}`, all of one length. */
export async function touch(page, ...paths) {
  const session = await page.context().newCDPSession(page);
  // The events carry their own times, so that a stroke is as quick on a busy machine as on an idle one.
  const start = Date.now() / 1000;
  const send = (type, touchPoints, step) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + 0.016 * step });
  for (const step of paths[0].keys()) {
    const touchPoints = paths.map((path, id) => ({ x: path[step].x, y: path[step].y, id }));
    await send(step ? "touchMove" : "touchStart", touchPoints, step);
  }
  await send("touchEnd", [], paths[0].length - 0.5);
  await session.detach();
}

/** The moves of the one saved game, without those that are undone. */
export async function savedMoves(page) {
  const games = await page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.startsWith("shima.game.")));
  assert.ok(games.length <= 1, `${games.length} games are saved`);
  const [, undone = 0, moves = ""] = /^undone (\d+)\nmoves (.*)$/m.exec(games[0]?.[1] ?? "") ?? [];
  return moves.split(" ").filter(Boolean).slice(0, -undone || undefined);
}
