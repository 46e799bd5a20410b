// The editor and the New dialog, in the browser.

import assert from "node:assert/strict";
import { test } from "node:test";

import { locate } from "../scripts/board.js";
import { assertAccessible, button, status, touch, visit } from "./support/harness.js";

const START = "hashi/3/1/1g1";

const holds = (page, link) => page.waitForURL((url) => url.hash.includes(link));

async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

async function choose(page, game, width, height) {
  await button(page, "New").click();
  await button(page.getByRole("dialog"), game).click();
  await page.getByRole("spinbutton", { name: "Width" }).fill(String(width));
  await page.getByRole("spinbutton", { name: "Height" }).fill(String(height));
}

async function blankBoard(page, game, width, height) {
  await choose(page, game, width, height);
  await button(page, "Blank board").click();
  await status(page, /Choose a cell/);
}

test("a puzzle is built by keyboard through several, none and unique, then shared and played", async (t) => {
  const page = await visit(t, { link: START });
  await blankBoard(page, "Hashi", 3, 3);
  await press(page, "3 End 3 ArrowDown ArrowDown 3 Home 3");
  await status(page, /Several solutions/);
  await page.getByText("tinted and dashed: 4.").waitFor();
  await assertAccessible(page);

  await press(page, "6");
  await status(page, /No solution/);
  await page.getByText("The highlighted clue cannot be met").waitFor();
  assert.equal((await page.locator("#announcer").textContent()).trim(), "Row 3, column 1: 6.");
  await assertAccessible(page);

  await press(page, "4 End 4");
  await status(page, /One solution. Level 1/);
  await button(page, "Heat map").click();
  await assertAccessible(page);

  await button(page, "Share").click();
  const url = await page.getByRole("textbox", { name: "Link" }).inputValue();
  const friend = await visit(t, { url });
  await holds(friend, "hashi/3/3/3g3i4g4");
  const at = await locate(friend, "hashi/3/3");
  for (const [row, col] of [[0, 1], [1, 0], [1, 0], [1, 2], [1, 2], [2, 1], [2, 1]]) {
    await friend.mouse.click(at(row, col).x, at(row, col).y);
  }
  await status(friend, /Solved/);
});

test("on a phone, a draft is tapped in, dragged, made unique, and kept over a reload", async (t) => {
  const page = await visit(t, { link: START, phone: true, dark: true });
  await blankBoard(page, "Nurikabe", 3, 3);
  const [keypad, zoom] = [await page.locator(".keypad").boundingBox(), await button(page, "Zoom in").boundingBox()];
  assert.ok(zoom.x >= keypad.x + keypad.width, "zoom takes no row of its own from the board");
  const at = await locate(page, "nurikabe/3/3");
  await touch(page, [at(2, 2)]);
  await button(page, "4").tap();
  await status(page, /Several solutions/);
  await touch(page, [at(2, 2), at(1, 1), at(0, 0)]);
  await holds(page, "nurikabe/3/3/4n");

  await button(page, "Make it unique").tap();
  await status(page, /exactly one solution/);
  await assertAccessible(page);
  await button(page, "Accept").tap();
  await status(page, /One solution/);

  await page.reload();
  await status(page, /One solution/);
  await button(page, "Undo").tap();
  await status(page, /Several solutions/);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

test("typing goes on during a long check, whose answer is never shown for a later draft", async (t) => {
  const page = await visit(t, { link: START });
  await blankBoard(page, "Nurikabe", 120, 120);
  await press(page, "ArrowDown ArrowRight ?");
  await page.locator("progress.working").waitFor({ state: "attached" });
  await press(page, "ArrowRight 1");
  await status(page, /No solution/);
  await button(page, "Show why").click();
  await page.getByRole("tab", { name: "Watch", selected: true }).waitFor();
});

test("New can be cancelled, refuses a bad size, and then makes a puzzle", async (t) => {
  const page = await visit(t, { link: START });
  await choose(page, "Nurikabe", 40, 40);
  // Firefox's arrows would cover the digits on a phone.
  const widthField = page.getByRole("spinbutton", { name: "Width" });
  assert.equal(await widthField.evaluate((input) => getComputedStyle(input).appearance), "textfield");
  await button(page, "4 Expert").click();
  await page.getByText("Several for the book").click();
  await assertAccessible(page);
  await button(page, "Make them for the book").click();
  await page.getByRole("progressbar").waitFor();
  await button(page, "Cancel").click();
  assert.equal(await page.getByRole("progressbar").count(), 0);
  assert.ok(page.url().endsWith(START));

  const submitWidth = async (width) => {
    await widthField.fill(String(width));
    await page.keyboard.press("Enter");
  };
  await submitWidth(41);
  await page.getByText("5 to 40").waitFor();
  await button(page, "1 Easy").click();
  await page.getByRole("spinbutton", { name: "Height" }).fill("6");
  await submitWidth(7);
  await holds(page, "nurikabe/7/6/");
  await button(page, "Solve").click();
  await page.locator("[data-verdict=unique]").waitFor();
});

test("the daily puzzle is the same on one date in any time zone, and differs the next day", async (t) => {
  const daily = async (timezoneId, time) => {
    const prepare = (context) => context.clock.setFixedTime(time);
    const page = await visit(t, { link: START, timezoneId, prepare });
    await button(page, "New").click();
    await page.getByRole("button", { name: "Today’s puzzle" }).click();
    await page.waitForURL((url) => url.hash !== `#${START}`);
    return new URL(page.url()).hash;
  };
  const tokyo = await daily("Asia/Tokyo", "2027-03-01T00:30+09:00");
  assert.equal(await daily("America/Los_Angeles", "2027-03-01T23:30-08:00"), tokyo);
  assert.notEqual(await daily("Asia/Tokyo", "2027-03-02T00:30+09:00"), tokyo);
});

test("the course leads from its list to a lesson, and on to the next", async (t) => {
  const page = await visit(t, { link: START, phone: true, viewport: { width: 375, height: 667 } });
  await button(page, "New").tap();
  await page.getByRole("dialog").getByRole("button", { name: "Course" }).tap();
  await page.locator("#lesson-due:focus").waitFor();
  await assertAccessible(page);
  await page.keyboard.press("Enter");
  await status(page, /R\dC\d/);
  await assertAccessible(page);
  await button(page, "Try it").tap();
  for (const part of [page.getByText("Lesson 1 of"), page.locator("#board"), button(page, "Next lesson")]) {
    const { y, height } = await part.boundingBox();
    assert.ok(y >= 0 && y + height <= 667, `${part} is out of view`);
  }
  await assertAccessible(page);
  await button(page, "Next lesson").tap();
  await page.getByText(/Lesson 2/).first().waitFor();
});

test("a heart of Hashi islands is placed in pairs, and numbered with its idea kept", async (t) => {
  const page = await visit(t, { link: START });
  await blankBoard(page, "Hashi", 7, 7);
  await page.getByText("Keep my idea").click();
  await button(page, "Mirrored").click();
  const at = await locate(page, "hashi/7/7");
  for (const [row, col] of [[0, 0], [0, 2], [2, 2], [2, 0], [4, 0], [4, 3], [6, 3]]) {
    await page.mouse.click(at(row, col).x, at(row, col).y);
    await press(page, "?");
  }
  await press(page, "2 l");
  await page.getByRole("textbox", { name: "Numbers that Shima may use" }).fill("1-4");
  await button(page, "Number my pattern").click();
  await status(page, /give your pattern one solution/);
  await assertAccessible(page);
  await page.getByRole("group", { name: "Proposals" }).getByRole("button").nth(1).click();
  await button(page, "Accept").click();
  await status(page, /One solution. Level/);
  await button(page, "Share").click();
  await button(page, "The puzzle").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  assert.equal(link.split("/7/7/")[1].replace(/[1-4](?=.*2)/g, "?"), "?g?g?g?m?g?g?g?m?h?h?p2i");
});

test("on a phone, a sea is painted and mended, and gets clues whose only solution it is", async (t) => {
  const page = await visit(t, { link: START, phone: true, dark: true });
  await blankBoard(page, "Nurikabe", 5, 5);
  await button(page, "Paint the answer").tap();
  await status(page, /Paint the sea/);
  const at = await locate(page, "nurikabe/5/5");
  await touch(page, [0, 1, 2].map((col) => at(2, col + 1)));
  await button(page, "Swap sea and land").tap();
  await status(page, /8 pools/);
  await assertAccessible(page);
  await button(page, "Mend it").tap();
  await status(page, /Mended with 4 changes/);
  await button(page, "Find clues").tap();
  await status(page, /Your answer is the only solution/);
  await button(page, "Accept").tap();
  await status(page, /One solution/);
});
