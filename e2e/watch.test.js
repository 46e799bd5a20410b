// Watching the solver: the Logic view and the Search view.

import assert from "node:assert/strict";
import { test } from "node:test";

import { assertAccessible, button, status, visit } from "./support/harness.js";

/** A Hashi that needs what-ifs, and guesses. */
const HARD = "hashi/7/7/3g4g4g2n1h3g44g2k2h3n23g3g2h";

/** What a canvas shows once it has been drawn. Use it with reduced motion. */
function pixels(page, id) {
  return page.evaluate(async (id) => {
    for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
    return document.getElementById(id).toDataURL();
  }, id);
}

test("step, back and scrub move the board and the sentence together", async (t) => {
  const page = await visit(t, { link: HARD, reducedMotion: "reduce" });
  await button(page, "Step").click();
  const first = await status(page, /^Step 1:/);
  const board = await pixels(page, "board");

  await button(page, "Forward").click();
  await status(page, /^Step 2:/);
  assert.notEqual(await pixels(page, "board"), board);
  await button(page, "Back").click();
  assert.equal(await status(page, /^Step 1:/), first);

  const slider = await page.getByRole("slider", { name: "Timeline" }).boundingBox();
  const middle = slider.y + slider.height / 2;
  await page.mouse.move(slider.x + slider.width / 2, middle);
  await page.mouse.down();
  await status(page, /^Step \d\d:/);
  await page.mouse.move(slider.x + slider.width + 20, middle, { steps: 4 });
  await page.mouse.up();
  await status(page, /The puzzle is solved/);

  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowRight");
  await status(page, /^Step 1:/);
  assert.equal(await pixels(page, "board"), board);
});

test("a what-if lists its chain, and playing runs to the end", async (t) => {
  const page = await visit(t, { link: HARD, phone: true, dark: true });
  await button(page, "Step").click();
  await page.getByRole("button", { name: /^What if \(/ }).click();
  await status(page, /What if/);
  await page.getByRole("button", { name: /^Suppose that/ }).click();
  await status(page, /^Suppose that/);
  await page.getByText("Switch rules off").click();
  await assertAccessible(page);

  await page.getByRole("combobox", { name: "Speed" }).selectOption("100 a second");
  await button(page, "Play").click();
  await status(page, /The puzzle is solved/);
});

test("a click in the tree shows the board at that node, also after a zoom and a drag", async (t) => {
  const page = await visit(t, { link: HARD, reducedMotion: "reduce" });
  await page.getByRole("tab", { name: "Watch" }).click();
  await button(page, "Search").click();
  await button(page, "Backtracking").click();
  await button(page, "Next node").click();
  const guess = await status(page, /^Guess 1:/);
  const board = await pixels(page, "board");
  await button(page, "To the end").click();
  await status(page, /the only solution/);
  await assertAccessible(page);

  const tree = await page.locator("#tree").boundingBox();
  const whole = await pixels(page, "tree");
  await page.mouse.move(tree.x + tree.width / 2, tree.y + 60);
  await page.mouse.wheel(0, -150);
  await page.mouse.down();
  await page.mouse.move(tree.x + tree.width, tree.y + 300, { steps: 3 });
  await page.mouse.up();
  assert.notEqual(await pixels(page, "tree"), whole);
  await status(page, /the only solution/);

  // The start is the leftmost node, and the first guess is the next node below it.
  const left = await page.locator("#tree").evaluate((canvas) => {
    const inked = (x) => canvas.getContext("2d").getImageData(x, 0, 1, canvas.height).data.some(Boolean);
    return [...Array(canvas.width).keys()].find(inked);
  });
  for (let y = 20; y < 160 && !/^Guess/.test(await page.getByRole("status").textContent()); y += 20) {
    await page.mouse.click(tree.x + left + 10, tree.y + y);
  }
  assert.equal(await status(page, /^Guess/), guess);
  assert.equal(await pixels(page, "board"), board);

  await button(page, "Compare").click();
  await button(page, "To the end").click();
  await page.getByRole("row", { name: "Result Finished Finished" }).waitFor();
  await assertAccessible(page);
});

test("a short list leaves no gap, and forced colours keep the bar of tiers", async (t) => {
  const page = await visit(t, { link: "hashi/3/1/1g1", forcedColors: "active" });
  await button(page, "Step").click();
  await status(page, /^Step 1:/);
  const [list, last] = [await page.locator(".moments").boundingBox(), await page.locator(".moments > li").last().boundingBox()];
  assert.ok(list.y + list.height - (last.y + last.height) < 4);
  const fill = (selector) => page.locator(selector).evaluate((element) => getComputedStyle(element).backgroundColor);
  assert.notEqual(await fill(".shares span"), await fill(".panel"));
});

test("a wait for a step shows a bar until the step comes", async (t) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const prepare = (context) => context.route(/worker[^/]*\.wasm$/, (route) => held.then(() => route.continue()));
  const page = await visit(t, { link: HARD, prepare });
  await button(page, "Step").click();
  await page.locator(".watch .busy").waitFor();
  release();
  await status(page, /^Step 1:/);
  assert.equal(await page.locator(".watch .busy").count(), 0);
});
