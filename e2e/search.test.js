// The Search view's reasons, and what it offers a class.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { assertAccessible, button, status, visit } from "./support/harness.js";

const LEARNING = "v1/hashi/9/9/j2g3g1q1g4g5g2o2g5g3g2g3s2g4g1o1g2g1g2h/search/0";
const BACKTRACKING = "v1/hashi/9/9/h2g3g2q2g4g2i2o4g6g1i3q3g2g3g1o2g4i3g1/classic/0";

/** Presses a key until the status matches. */
async function pressUntil(page, key, pattern) {
  for (let presses = 0; !pattern.test(await page.getByRole("status").textContent()); presses++) {
    assert.ok(presses < 40, `the status never matched ${pattern}`);
    await page.keyboard.press(key);
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
}

test("a dead end leads to its graph, its clause and the jump, and the clause is found again", async (t) => {
  const page = await visit(t, { link: LEARNING, reducedMotion: "reduce" });
  await button(page, "Next node").click();
  await pressUntil(page, "]", /^Dead end\. \w+:/);
  await page.getByText("These cannot all hold:").waitFor();
  await button(page, "Step").click();
  const clause = await status(page, /^Learnt: .*, or /);
  await page.getByRole("img", { name: /^Implication graph/ }).waitFor();
  await assertAccessible(page);

  await button(page, "Step").click();
  await status(page, /^Jump back .* guesses at once/);
  await button(page, "Step").click();
  const forced = await status(page, /^Learnt clause: .* clause 1\./);
  await page.getByRole("button", { name: /Clause 1, learnt earlier/ }).click();
  assert.equal(await status(page, /^Learnt: /), clause);
  await button(page, "Done asking").click();
  assert.equal(await status(page, /^Learnt clause/), forced);
});

test("each switch changes the number of guesses", async (t) => {
  const page = await visit(t, { link: BACKTRACKING, reducedMotion: "reduce" });
  // The puzzle is one of the tour's, so its link takes the tour up.
  await button(page, "Leave").click();
  await page.getByText("Switch parts of the solver off").click();
  for (const name of ["Most constrained first", "Connectivity check", "Propagation"]) {
    const box = page.getByRole("checkbox", { name });
    await box.click();
    const worth = page.getByRole("listitem").filter({ has: box }).getByText(/^Guesses: /);
    const [on, off] = (await worth.textContent()).replaceAll(",", "").match(/\d+/g).map(Number);
    assert.ok(off > on, `${name}: ${on} and ${off}`);
    await box.click();
  }
  await assertAccessible(page);
});

test("on a phone the board keeps its size, and the tour goes on from page to page", async (t) => {
  const page = await visit(t, { link: LEARNING.replace("search", "logic"), phone: true, dark: true });
  const board = await page.locator("#board").boundingBox();
  await button(page, "Search").click();
  await button(page, "Take the tour: how a solver works").click();
  await status(page, /^Degree:/);
  assert.deepEqual(await page.locator("#board").boundingBox(), board);
  await button(page, "Next").click();
  await button(page, "Next").click();
  await status(page, /flood fill/);
  await button(page, "Tree").click();
  assert.equal((await page.locator("#tree").boundingBox()).width, board.width);
  await assertAccessible(page);
});

test("a stretch is saved as a GIF that the browser can play", async (t) => {
  const page = await visit(t, { link: LEARNING });
  await button(page, "Next node").click();
  await page.getByText("Save as an animation").click();
  await page.getByRole("textbox", { name: "From" }).fill("1");
  await page.getByRole("textbox", { name: "To" }).fill("2");
  await button(page, "Fast").click();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save GIF").click()]);
  const frames = await page.evaluate(
    async (bytes) => {
      const decoder = new globalThis.ImageDecoder({ data: new Uint8Array(bytes), type: "image/gif" });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      const { frameCount } = decoder.tracks.selectedTrack;
      return [frameCount, (await decoder.decode({ frameIndex: frameCount - 1 })).image.displayWidth];
    },
    [...readFileSync(await download.path())],
  );
  assert.ok(frames[0] > 2 && frames[1] === 1024, String(frames));
});
