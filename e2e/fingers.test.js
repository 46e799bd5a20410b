// Awkward fingers on a phone make no mark that was not meant.

import assert from "node:assert/strict";
import { test } from "node:test";

import { locate } from "../scripts/board.js";
import { button, savedMoves, touch, visit } from "./support/harness.js";

const LINK = `nurikabe/20/20/9${"z".repeat(19)}y`;

async function phone(t, link = LINK) {
  const page = await visit(t, { link, phone: true, viewport: { width: 390, height: 844 }, reducedMotion: "reduce" });
  return { page, at: await locate(page, link), box: await page.locator("#board").boundingBox() };
}

const isZoomed = (page) => button(page, "Fit to screen").isVisible();
const path = (x, ...ys) => ys.map((y) => ({ x, y }));

test("a pinch zooms though one finger is below the canvas, or in the top bar", async (t) => {
  const { page, box } = await phone(t);
  const bottom = box.y + box.height;
  for (const fingers of [
    [path(200, bottom - 60, bottom - 90, bottom - 130), path(12, bottom + 6, bottom + 8, bottom + 10)],
    [path(20, 20, 20, 20), path(100, 120, 160, 220)],
  ]) {
    await touch(page, ...fingers);
    assert.deepEqual(await savedMoves(page), []);
    await button(page, "Fit to screen").click();
  }
});

test("a tap that rolls marks one cell, and a double tap zooms and marks none", async (t) => {
  const { page, at } = await phone(t);
  const { x, y } = at(1, 1);
  await touch(page, [8, 12, 15].map((right) => ({ x: x + right, y })));
  assert.deepEqual(await savedMoves(page), ["21:1"]);
  const middle = at(10, 10);
  await Promise.all([6, 12].map((right) => page.touchscreen.tap(middle.x + right, middle.y)));
  assert.deepEqual([await savedMoves(page), await isZoomed(page)], [["21:1"], true]);
});

test("zoomed in, a drag stops at the edge, and the hand lets one finger pan", async (t) => {
  const { page, box } = await phone(t);
  await page.keyboard.press("+");
  await page.keyboard.press("+");
  const { x, y } = { x: box.x + box.width / 2 + 20, y: box.y + box.height / 2 + 20 };
  await touch(page, path(x, y, y + 100, 840));
  const [stroke] = await savedMoves(page);
  const rows = stroke.split(",").map((mark) => Math.floor(parseInt(mark) / 20));
  assert.deepEqual(rows, [10, 11, 12, 13, 14]);

  await button(page, "Drag to move the board").click();
  await touch(page, path(x - 80, y, y - 80, y - 165));
  await page.touchscreen.tap(x - 80, y);
  assert.deepEqual(await savedMoves(page), [stroke, "288:1"]);
});
