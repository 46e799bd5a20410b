// What brings a player back: the daily streak, a review, practice, lessons and backups.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";

import { assertAccessible, button, status, visit } from "./support/harness.js";

const WIDE = "nurikabe/4/3/2h1j2h1";

const stored = (page) => page.evaluate(() => Object.entries(localStorage).sort());

/** Shades cells of a Nurikabe of this size from the keyboard. */
async function shade(page, [columns, rows], ...cells) {
  await page.locator("#board").focus();
  for (const [row, column] of cells) {
    const home = [...Array(rows).fill("ArrowUp"), ...Array(columns).fill("ArrowLeft")];
    for (const key of [...home, ...Array(row).fill("ArrowDown"), ...Array(column).fill("ArrowRight"), "Space"]) {
      await page.keyboard.press(key);
    }
  }
}

test("a streak runs across midnight and a change of time zone, and ends after a day missed", async (t) => {
  // Days that were opened before keep their puzzles, so these can be tiny.
  const days = { "2027-03-01": "nurikabe/3/1/1g1", "2027-03-02": "nurikabe/1/3/1g1" };
  const prepare = (context) =>
    context.addInitScript((days) => {
      if (location.protocol === "about:") return;
      for (const [date, link] of Object.entries(days)) {
        localStorage.setItem(`shima.day.1.nurikabe.${date}`, `date ${date}\npuzzle ${link}\n`);
      }
    }, days);
  const page = await visit(t, { link: WIDE, prepare });
  const session = await page.context().newCDPSession(page);
  const travel = async (timezoneId, time) => {
    await session.send("Emulation.setTimezoneOverride", { timezoneId });
    await page.clock.setFixedTime(new Date(time));
  };
  const streak = async () => {
    await button(page, "Calendar").click();
    const text = await page.locator(".streak").textContent();
    await assertAccessible(page);
    await page.keyboard.press("Escape");
    await page.getByRole("dialog").waitFor({ state: "hidden" });
    return text;
  };

  await travel("Asia/Tokyo", "2027-03-01T23:59+09:00");
  await button(page, "Today").click();
  await page.getByText("Daily Nurikabe, 1 March 2027").waitFor();
  await travel("Asia/Tokyo", "2027-03-02T00:01+09:00");
  await shade(page, [3, 1], [0, 1]);
  await status(page, /^Solved/);
  assert.equal(await streak(), "One day in a row.");

  await button(page, "Today").click();
  await page.getByText("Daily Nurikabe, 2 March 2027").waitFor();
  await shade(page, [1, 3], [1, 0]);
  await status(page, /^Solved/);
  assert.equal(await streak(), "2 days in a row.");

  // It is still the first of March there.
  await travel("America/Los_Angeles", "2027-03-02T03:00+09:00");
  await page.reload();
  assert.equal(await streak(), "2 days in a row.");
  await travel("America/Los_Angeles", "2027-03-03T23:00-08:00");
  assert.equal(await streak(), "2 days in a row.");
  await travel("America/Los_Angeles", "2027-03-04T00:01-08:00");
  assert.match(await streak(), /^No streak/);
});

test("a finish counts a hint and a mistake, and its review stops at them and at a pause", async (t) => {
  const page = await visit(t, { link: WIDE, prepare: (context) => context.clock.install() });
  await shade(page, [4, 3], [0, 2], [0, 1]);
  await page.clock.fastForward(5_000);
  await button(page, "Undo").click();
  await shade(page, [4, 3], [1, 3]);
  await page.clock.fastForward(90_000);
  await shade(page, [4, 3], [2, 2], [1, 0]);
  await button(page, "Hint").click();
  await status(page, /R\dC\d/);
  await shade(page, [4, 3], [1, 1], [1, 2]);
  await status(page, /^Solved in 1:\d\d, with one hint and one mistake/);

  await button(page, "Review").click();
  await status(page, /3 moments/);
  for (const said of [/^You marked that R1C2 is sea\..*walled/, /^You paused here for 1:3\d\. The easiest step/, /^You asked for help.*easiest/]) {
    await button(page, "Next moment").click();
    await status(page, said);
  }
  await assertAccessible(page);
  await page.goBack();
  await status(page, /^Solved in/);
});

test("a round of practice tells a miss from a find, and goes on", async (t) => {
  const page = await visit(t, { link: WIDE });
  await button(page, "Course").click();
  await button(page, "Practise “No pool”").click();
  await status(page, /^Find a mark that “No pool” gives/);
  await assertAccessible(page);
  // The rule gives land, so sea is a miss wherever it is put.
  await page.locator("#board").focus();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await status(page, /^No: |does not show it/);
  await button(page, "Land").click();
  await page.locator("#board").focus();
  for (let tries = 0; !(await status(page, /^No: |does not show it|^Right/)).startsWith("Right"); tries++) {
    assert.ok(tries < 50);
    await page.keyboard.press("ArrowRight");
    await status(page, /^Find/);
    await page.keyboard.press("Enter");
  }
  await button(page, "Next position").click();
  await status(page, /^Find a mark/);
  await page.getByText("0 of 1 at the first try").waitFor();
});

test("a backup is restored beside other games, and a damaged one changes nothing", async (t) => {
  const source = await visit(t, { link: WIDE });
  await shade(source, [4, 3], [0, 2]);
  await button(source, "Settings").click();
  const [download] = await Promise.all([source.waitForEvent("download"), button(source, "Save a backup").click()]);
  const backup = await readFile(await download.path(), "utf8");

  const page = await visit(t, { link: "nurikabe/3/3/1g1i1g1" });
  await shade(page, [3, 3], [0, 1]);
  await button(page, "Settings").click();
  const restore = async (text, said) => {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Restore a backup").click()]);
    await chooser.setFiles({ name: "backup.json", mimeType: "application/json", buffer: Buffer.from(text) });
    await page.getByRole("dialog").getByText(said).waitFor();
  };
  const games = async (page) => (await stored(page)).filter(([key]) => key.startsWith("shima.game."));
  const [before, own] = [await stored(page), await games(page)];
  for (const damaged of [backup.slice(0, -40), backup.replace("2:1", "3:1")]) {
    await restore(damaged, "This backup is damaged");
    assert.deepEqual(await stored(page), before);
  }
  await restore(backup, "Restored:");
  assert.deepEqual(await games(page), [...own, ...(await games(source))].sort());
});
