// Printing, judged by the PDFs that Chromium makes.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

import { button, visit } from "./support/harness.js";

const PAPERS = [
  { format: "A4" },
  { format: "A4", scale: 1.4 },
  { format: "A5" },
  { width: "182mm", height: "257mm" }, // Japanese B5
  { format: "Letter", landscape: true, scale: 2 },
  { format: "A6", scale: 2 },
  { format: "A3", scale: 0.5 },
];

const WORDS = {
  en: { new: "New", sheet: "A sheet to print", print: "Print the sheet", share: "Share", both: "Print with solution" },
  zh: { new: "新题", sheet: "打印题纸", print: "打印", share: "分享", both: "连同答案打印" },
  ja: { new: "新規", sheet: "印刷用の問題用紙", print: "印刷する", share: "共有", both: "解答つきで印刷" },
};

const prepare = (context) => context.addInitScript(() => (globalThis.print = () => (globalThis.printed = true)));

/** The words on each page of a PDF, with their boxes. What is off the paper is not among them. */
function wordsOf(pdf) {
  const pages = execFileSync("pdftotext", ["-bbox", "-", "-"], { input: pdf, encoding: "utf8" }).split("<page ").slice(1);
  const WORD = /<word xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)</g;
  return pages.map((page) =>
    [...page.matchAll(WORD)].map(([, left, top, right, bottom, text]) => ({ left: +left, top: +top, right: +right, bottom: +bottom, text })),
  );
}

const holdsMiddleOf = (box, { left, top, right, bottom }) =>
  box.left < (left + right) / 2 && (left + right) / 2 < box.right && box.top < (top + bottom) / 2 && (top + bottom) / 2 < box.bottom;
const digits = (text) => [...text.replace(/\D/g, "")].sort().join("");

/** On every paper, each sheet has one page, with all its own numbers, none of another's, and no word over a word. */
async function assertPrints(page, count) {
  await page.waitForFunction(() => globalThis.printed);
  const sheets = (await page.locator(".sheet").allTextContents()).map(digits);
  assert.equal(sheets.length, count);
  for (const paper of PAPERS) {
    const pages = wordsOf(await page.pdf(paper));
    assert.deepEqual(pages.map((words) => digits(words.map(({ text }) => text).join(""))), sheets, JSON.stringify(paper));
    const covered = pages.flatMap((words) => words.filter((word) => words.some((other) => other !== word && holdsMiddleOf(other, word))));
    assert.deepEqual(covered, [], JSON.stringify(paper));
  }
}

for (const [locale, words] of Object.entries(WORDS)) {
  test(`in ${locale}, a sheet of puzzles and its solutions take a page each, on any paper at any scale`, async (t) => {
    const page = await visit(t, { link: locale === "zh" ? "hashi/3/1/1g1" : "nurikabe/4/3/i1m6", locale, prepare });
    await button(page, words.new).click();
    await button(page, "7").click();
    await page.getByText(words.sheet).click();
    await button(page, "6").last().click();
    await button(page, words.print).click();
    await assertPrints(page, 2);
  });
}

test("a tall puzzle and its solution take a page each, on any paper at any scale", async (t) => {
  const page = await visit(t, { link: `hashi/1/19/1${"g2".repeat(8)}g1`, locale: "ja", prepare });
  await button(page, WORDS.ja.share).click();
  await button(page, WORDS.ja.both).click();
  await assertPrints(page, 2);
});
