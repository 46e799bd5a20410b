// Printing, judged by the PDFs that Chromium makes.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

import { assertAccessible, button, visit } from "./support/harness.js";

const PAPERS = [
  { format: "A4" },
  { format: "A4", scale: 1.4 },
  { format: "A5" },
  { width: "182mm", height: "257mm" }, // Japanese B5
  { format: "Letter", landscape: true, scale: 2 },
  { format: "A6", scale: 2 },
  { format: "A3", scale: 0.5 },
];

const prepare = (context) => context.addInitScript(() => (globalThis.print = () => (globalThis.printed = true)));

/** The words on each page of a PDF, with their boxes. What is off the paper is not among them. */
function wordsOf(pdf) {
  const pages = execFileSync("pdftotext", ["-bbox", "-", "-"], { input: pdf, encoding: "utf8" }).split("<page ").slice(1);
  const WORD = /<word xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)</g;
  return pages.map((page) =>
    [...page.matchAll(WORD)].map(([, left, top, right, bottom, text]) => ({ left: +left, top: +top, right: +right, bottom: +bottom, text })),
  );
}

/** A word's box is as high as its font's tallest glyph, which for the serif is nearly three lines, so its middle half counts. */
const holdsMiddleOf = (box, { left, top, right, bottom }) =>
  box.left < (left + right) / 2 && (left + right) / 2 < box.right && Math.abs(top + bottom - box.top - box.bottom) < (box.bottom - box.top) / 2;
const digits = (text) => [...text.replace(/\D/g, "")].sort().join("");

/** Each page has all its own numbers, none of another's, and no word over a word. */
function assertHolds(pdf, expected, paper) {
  const pages = wordsOf(pdf);
  assert.deepEqual(pages.map((words) => digits(words.map(({ text }) => text).join(""))), expected, paper);
  const covered = pages.flatMap((words) => words.filter((word) => words.some((other) => other !== word && holdsMiddleOf(other, word))));
  assert.deepEqual(covered, [], paper);
}

test("a book of 20 is printed on each paper with all its numbers and codes, and again after a reload", async (t) => {
  const page = await visit(t, { link: "nurikabe/4/3/i1m6&title=%E5%B0%8F%E3%81%95%E3%81%AA%E5%B3%B6", prepare });
  const dialog = page.getByRole("dialog");
  await button(page, "Book").click();
  await button(page, "This puzzle").click();
  await page.getByRole("textbox", { name: "Title" }).fill("Winter <b>");
  for (const [game, side, count] of [["Hashi", "7", 12], ["Nurikabe", "10", 6], ["Hashi", "20", 1]]) {
    await button(page, "New ones").click();
    for (const name of [game, side]) await button(dialog, name).click();
    await page.getByRole("spinbutton", { name: "Number of puzzles" }).fill(String(count));
    await page.keyboard.press("Enter");
    await dialog.getByText(/(was|were) added/).waitFor();
  }
  await assertAccessible(page);
  await page.reload();
  await button(page, "Book").click();
  for (const [paper, size] of [["A4", "595 x 842"], ["Letter", "612 x 792"], ["A5", "420 x 595"]]) {
    await button(page, paper).click();
    await page.evaluate(() => (globalThis.printed = false));
    await button(page, "Print or save as PDF").press("Enter");
    await page.waitForFunction(() => globalThis.printed);
    const pdf = await page.pdf({ preferCSSPageSize: true });
    const [, ...sides] = /Page size: +(\S+) x (\S+)/.exec(execFileSync("pdfinfo", ["-"], { input: pdf, encoding: "utf8" }));
    assert.equal(sides.map(Math.round).join(" x "), size);
    const [cover, ...leaves] = await page.locator(".leaf").allTextContents();
    // The browser numbers the cover's two lists of rules.
    assertHolds(pdf, [`${cover}123123`, ...leaves].map(digits), paper);
    assert.deepEqual([await page.locator(".leaf figcaption .picture").count(), await page.locator(".answers figure").count()], [20, 20]);
    assert.equal(await page.locator(".cover h1").textContent(), "Winter <b>");
  }
});

test("a tall puzzle and its solution take a page each, on any paper at any scale", async (t) => {
  const page = await visit(t, { link: `hashi/1/19/1${"g2".repeat(8)}g1`, locale: "ja", prepare });
  await button(page, "共有").click();
  await button(page, "解答つきで印刷").click();
  await page.waitForFunction(() => globalThis.printed);
  const sheets = (await page.locator(".sheet").allTextContents()).map(digits);
  assert.equal(sheets.length, 2);
  for (const paper of PAPERS) assertHolds(await page.pdf(paper), sheets, JSON.stringify(paper));
});
