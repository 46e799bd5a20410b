// Open and Share, in the browser.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";

import { assertAccessible, button, status, visit } from "./support/harness.js";

const HASHI = "hashi/3/3/2g2i2g2";
const NURIKABE = "nurikabe/4/3/i1m6";
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

const dialog = (page) => page.getByRole("dialog");
const shows = (page, link) => page.waitForURL((url) => url.hash === `#${link}`);

/** The link that Share offers, with the marks if there are any. */
async function progressLink(page) {
  await button(page, "Share").click();
  if (await button(page, "My progress").count()) await button(page, "My progress").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await page.keyboard.press("Escape");
  await page.waitForFunction(() => !history.state.includes("dialog"));
  return link;
}

/** Clicks a cell of the 4×3 Nurikabe. */
async function clickCell(page, row, col) {
  const { x, y, width, height } = await page.locator("#board").boundingBox();
  const size = Math.min(width / 4.6, height / 3.6);
  await page.mouse.click(x + width / 2 + (col - 1.5) * size, y + height / 2 + (row - 1) * size);
}

async function copyLink(page) {
  await button(page, "Copy link").click();
  await button(page, "Copied").waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

async function drop(page, name, text) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const data = new DataTransfer();
      data.items.add(new File([text], name));
      return data;
    },
    [name, text],
  );
  await page.dispatchEvent("#board", "drop", { dataTransfer });
}

test("a game in progress is shared, and opens in a fresh browser", async (t) => {
  const page = await visit(t, { link: NURIKABE, ...CLIPBOARD });
  await clickCell(page, 1, 2);
  await button(page, "Share").click();
  await button(page, "My progress").click();
  await assertAccessible(page);
  const url = await copyLink(page);
  assert.match(url, /#v1\/nurikabe\/4\/3\/i1m6\/m0*[1-9]/);

  const friend = await visit(t, { url, phone: true, dark: true });
  await status(friend, /marks came with the puzzle/);
  assert.equal(await progressLink(friend), url);
  await button(friend, "Share").tap();
  await assertAccessible(friend);
});

test("a step is shared, and opens in a fresh browser", async (t) => {
  const page = await visit(t, { link: HASHI, ...CLIPBOARD });
  await button(page, "Step").click();
  const first = await status(page, /bridge/);
  await button(page, "Step").click();
  await page.getByRole("status").filter({ hasNotText: first }).waitFor();
  const second = await status(page, /bridge/);
  await button(page, "Share").click();
  const url = await copyLink(page);
  assert.match(url, /#v2\/.*\/logic\/2\/m\w+$/);
  await status(await visit(t, { url }), second);
});

test("someone's progress opens beside one's own game, and Back, Forward and the address all work", async (t) => {
  const page = await visit(t, { link: NURIKABE });
  await clickCell(page, 1, 2);
  const own = await progressLink(page);
  const theirs = own.replace(/m\d\w*$/, "m1000");
  await button(page, "Open").click();
  await page.keyboard.insertText(theirs);
  await page.keyboard.press("Enter");
  await status(page, /Your own game of it is safe/);
  assert.equal(await progressLink(page), theirs);
  await page.goBack();
  await page.goForward();
  assert.equal(await progressLink(page), theirs);
  await page.goBack();
  assert.equal(await progressLink(page), own);

  await page.goto(own.replace(/#.*/, "#hashi/3/3/2g!g"));
  assert.match(await page.getByRole("alert").textContent(), /“!”, character 3/);
  await page.goto(own.replace(/#.*/, `#${HASHI}`));
  await page.getByRole("alert").waitFor({ state: "detached" });
  await page.goto(own.replace(/#.*/, `#${NURIKABE}`));
  await page.reload();
  assert.equal(await progressLink(page), own);
});

test("pasting, dropping and choosing a file all open a puzzle, or say why not", async (t) => {
  const page = await visit(t, { link: NURIKABE, ...CLIPBOARD });
  await page.locator("#board").focus();
  await page.evaluate((text) => navigator.clipboard.writeText(text), `(https://puzz.link/p?${HASHI}&fbclid=a1)`);
  await page.keyboard.press("ControlOrMeta+v");
  await shows(page, HASHI);

  await drop(page, "grid.csv", "\ufeff1;0;1\r\n");
  await button(page, "Hashi 3×1").waitFor();
  await assertAccessible(page);
  await button(page, "Nurikabe 3×1").click();
  await shows(page, "nurikabe/3/1/1g1");

  await button(page, "Open").click();
  const choose = (buffer) => page.locator("input[type=file]").setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer });
  await choose(Buffer.from("1 . .\n. <b> .\n. . ."));
  assert.match(await dialog(page).getByRole("alert").textContent(), /line 2, cell 2: “<b>”/);
  await assertAccessible(page);
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(17 << 20)], "large.txt"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await dialog(page).getByText("larger than 16 MiB").waitFor();
  await shows(page, "nurikabe/3/1/1g1");
  await choose(Buffer.from("3x3m2:2a2c2a2\n"));
  await shows(page, HASHI);
});

test("a puzzle is saved as files, sent to the share sheet, and printed", async (t) => {
  const prepare = (context) =>
    context.addInitScript(() => {
      navigator.share = async (data) => (globalThis.shared = data);
      globalThis.print = () => (globalThis.printed = true);
    });
  const page = await visit(t, { link: HASHI, dark: true, prepare });
  await button(page, "Share").click();
  const save = async (name) => {
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
    return [download.suggestedFilename(), await readFile(await download.path())];
  };
  assert.deepEqual((await save("Text")).map(String), ["hashi-3x3.txt", "hashi\n3 3\n2 . 2\n. . .\n2 . 2\n"]);
  assert.match(String((await save("pzprv3"))[1]), /^pzprv3\nhashikake\n3\n3\n2 \. 2 \n/);
  assert.equal(String((await save("SVG"))[1]).match(/>2<\/text>/g).length, 4);
  const [name, png] = await save("PNG");
  assert.deepEqual([name, String(png.subarray(1, 4)), png.readUInt32BE(16) > 288], ["hashi-3x3.png", "PNG", true]);

  const away = page.getByRole("link", { name: "Open in puzz.link" });
  assert.equal(await away.getAttribute("href"), `https://puzz.link/p?${HASHI}`);
  await button(page, "Send…").click();
  assert.deepEqual(await page.evaluate(() => globalThis.shared), { title: "Hashi 3×3", url: page.url() });

  await button(page, "Print with solution").click();
  await page.waitForFunction(() => globalThis.printed);
  const pages = async () => String(await page.pdf()).match(/\/Type \/Page\b/g).length;
  assert.equal(await pages(), 2);
  await page.keyboard.press("Escape");
  await dialog(page).waitFor({ state: "detached" });
  assert.equal(await pages(), 1);
  await page.emulateMedia({ media: "print" });
  assert.deepEqual(await page.getByRole("heading").allTextContents(), ["Hashi 3×3"]);
  assert.equal(await page.getByRole("button").count(), 0);
});

test("a draft's link opens in a friend's editor, with the last change", async (t) => {
  const page = await visit(t, { link: HASHI });
  await page.getByRole("tab", { name: "Edit" }).click();
  await page.locator("#board").press("3");
  await status(page, /No solution/);
  await button(page, "Share").click();
  await button(page, "As a draft").click();
  const url = await page.getByRole("textbox", { name: "Link" }).inputValue();

  const friend = await visit(t, { url, dark: true });
  await friend.getByRole("tab", { name: "Edit", selected: true }).waitFor();
  await status(friend, /No solution/);
  for (const name of ["Other drafts", "How to edit"]) await friend.getByText(name).click();
  await assertAccessible(friend);
});
