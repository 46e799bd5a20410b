// Back, reload, a second tab, and a browser that takes things away.

import assert from "node:assert/strict";
import { test } from "node:test";

import { locate } from "../scripts/board.js";
import { button, savedMoves, status, visit } from "./support/harness.js";

const LINK = "nurikabe/7/7/k3j2i4k3j2i4v3g1";
const closed = (page) => page.locator("dialog").waitFor({ state: "detached" });

test("Back closes a dialog, and a closed dialog is not in Back's way", async (t) => {
  const page = await visit(t, { link: "hashi/3/1/1g1" });
  await button(page, "Nurikabe").click();
  await button(page, "Share").click();
  await page.goBack();
  await closed(page);
  assert.ok(page.url().endsWith(LINK));
  await button(page, "Settings").click();
  await page.keyboard.press("Escape");
  await page.waitForFunction(() => !history.state.includes("dialog"));
  await page.goBack();
  await status(page, /build a bridge/);
});

test("a reload and Back keep Watch's place", async (t) => {
  const page = await visit(t, { link: LINK });
  for (let step = 0; step < 3; step++) await button(page, "Step").click();
  const third = await status(page, /^Step 3:/);
  await page.reload();
  assert.equal(await status(page, /^Step/), third);
  await button(page, "Hashi").click();
  await page.goBack();
  assert.equal(await status(page, /^Step/), third);
});

test("a cut-off link keeps its warning over a reload", async (t) => {
  const page = await visit(t, { link: LINK.slice(0, -4) });
  const warning = await page.getByRole("alert").textContent();
  await page.reload();
  assert.equal(await page.getByRole("alert").textContent(), warning);
});

test("tabs follow each other's game and settings", async (t) => {
  const one = await visit(t, { link: LINK });
  const other = await one.context().newPage();
  await other.goto(one.url());
  const at = await locate(other, LINK);
  for (const [col, page] of [one, other, one].entries()) {
    await page.mouse.click(at(0, col).x, at(0, col).y);
    for (const tab of [one, other]) await button(tab, "Undo").and(tab.locator(":not([aria-disabled])")).waitFor();
    for (const tab of [one, other]) await tab.waitForFunction((mark) => Object.values(localStorage).join().includes(mark), `${col}:1`);
  }
  assert.deepEqual(await savedMoves(other), ["0:1", "1:1", "2:1"]);
  await button(one, "Settings").click();
  await button(one, "Dark").click();
  await other.locator("html[data-theme=dark]").waitFor();
});

test("where the address may change only 100 times, a reload after a burst of edits opens the last", async (t) => {
  const limit = () => {
    const [replace, calls] = [history.replaceState.bind(history), []];
    history.replaceState = (...entry) => {
      calls.push(Date.now());
      if (calls.at(-101) > Date.now() - 30_000) throw new DOMException("too many", "SecurityError");
      replace(...entry);
    };
  };
  const page = await visit(t, { link: "v1/hashi/3/1/i/edit", prepare: (context) => context.addInitScript(limit) });
  await page.locator("#board").focus();
  await page.keyboard.type(`${"12".repeat(60)}7`);
  await page.reload();
  await page.locator("#board").press("Home");
  assert.match(await page.locator("#announcer").textContent(), /column 1: 7/);
});

test("the board is drawn again when its context comes back", async (t) => {
  const page = await visit(t, { link: LINK });
  await locate(page, LINK);
  const [before, wiped, after] = await page.locator("#board").evaluate(async (board) => {
    const pictures = [board.toDataURL()];
    board.getContext("2d").reset();
    pictures.push(board.toDataURL());
    board.dispatchEvent(new Event("contextrestored"));
    await new Promise(requestAnimationFrame);
    return [...pictures, board.toDataURL()];
  });
  assert.ok(wiped !== before && after === before);
});
