// From a picture, or from typing, to a game and a hint.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { locate } from "../scripts/board.js";
import { sampleFile } from "../scripts/sample-pictures.js";
import { assertAccessible, button, savedMoves, status, touch, visit } from "./support/harness.js";

const shima = await import("../pkg/shima.js");
shima.initSync({ module: readFileSync(new URL("../pkg/shima_bg.wasm", import.meta.url)) });

const HASHI = "hashi/9/9/2g5h3h3o4g6g2g2i2g1g3h4o2g3h5h3g3h1g2h1g1h2j2h3g4g3";
const NURIKABE = "nurikabe/7/7/k3j2i4k3j2i4v3g1";

const solutionOf = (link) => shima.solve(link).solutions[0];
const half = (marks) => marks?.slice(0, marks.length / 2);
const halfPlayed = (link) => ({ link, shaded: half(solutionOf(link).shaded), bridges: half(solutionOf(link).bridges) });

async function choose(page, file, way = "Choose a file") {
  await button(page, "Open").click();
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, way).click()]);
  await chooser.setFiles(file);
  return chooser.element();
}

/** The marks on the board, as Share has them. */
async function marksOf(page) {
  await button(page, "Share").click();
  await button(page, "My progress").click();
  const { progress } = shima.parse(await page.locator("#share-link").inputValue());
  await page.keyboard.press("Escape");
  return progress.bridges ?? progress.shaded;
}

for (const [sample, way] of [[halfPlayed(HASHI), "Photos"], [{ ...halfPlayed(NURIKABE), photo: true }, "Camera"]]) {
  test(`by ${way}, a half-played ${sample.link.split("/")[0]} leads to a true hint`, async (t) => {
    const page = await visit(t, { link: "hashi/3/1/1g1", phone: true });
    const input = await choose(page, await sampleFile(page, sample), way);
    assert.equal(await input.getAttribute("capture"), way === "Camera" ? "environment" : null);
    await status(page, /^One solution/);
    assert.ok(await page.locator(".backdrop img").evaluate((image) => image.decode().then(() => image.naturalWidth > 0)));
    await assertAccessible(page);
    await button(page, "Play this puzzle").click();
    const before = await marksOf(page);
    assert.deepEqual(new Set(before), new Set(sample.bridges ?? sample.shaded));

    const moves = (await savedMoves(page)).length;
    for (const said of [/^Look around/, /: /, /^Done/]) {
      await button(page, "Hint").click();
      await status(page, said);
    }
    assert.equal((await savedMoves(page)).length, moves + 1);
    await button(page, "Am I still right?").click();
    await status(page, /^Yes/);
  });
}

test("a misprinted clue and a stray mark are corrected by taps", async (t) => {
  const page = await visit(t, { link: "hashi/3/1/1g1" });
  const file = await sampleFile(page, { link: NURIKABE.replace("2", "9"), shaded: [[0, 0], [0, 1]] });
  // It is pasted, as after a screenshot.
  await page.evaluate((base64) => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], "image.png", { type: "image/png" }));
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, file.buffer.toString("base64"));
  await page.getByText("Is R2C4 2, not 9?").waitFor();
  const at = await locate(page, NURIKABE);
  await page.mouse.click(at(1, 3).x, at(1, 3).y);
  await button(page, "2").click();
  await button(page, "My marks").click();
  await page.mouse.click(at(0, 0).x, at(0, 0).y);
  await button(page, "Play this puzzle").click();
  await page.waitForURL(`**#${NURIKABE}`);
  assert.deepEqual(await marksOf(page), [[0, 1]]);
});

test("the corners choose a board, and a damaged picture is refused", async (t) => {
  const page = await visit(t, { link: "hashi/3/1/1g1", phone: true, allow: /ERR_|decode/ });
  const file = await sampleFile(page, { link: NURIKABE });
  await choose(page, { ...file, buffer: Buffer.from("no picture") });
  await page.getByRole("alert").filter({ hasText: "damaged" }).waitFor();
  await page.locator("input[type=file]").setInputFiles(file);
  await page.getByText("Wrong game or size?").click();
  await button(page, "Set the corners").click();
  await status(page, /^Drag the four corners/);
  await assertAccessible(page);

  // The lower corners go up into the title bar, where there is no board.
  const box = await page.locator(".backdrop img").boundingBox();
  const point = (x, y) => ({ x: box.x + (x / 1080) * box.width, y: box.y + (y / 2280) * box.height });
  const move = async (from, to) => {
    for (const x of [50, 1030]) await touch(page, [point(x, from), point(x, (from + to) / 2), point(x, to)]);
  };
  await move(560, 20);
  await move(1540, 480);
  await button(page, "Read this board").click();
  await status(page, /^No board was found/);
  await move(480, 1560);
  await move(20, 540);
  await button(page, "Read this board").click();
  await button(page, "Play this puzzle").click();
  await page.waitForURL(`**#${NURIKABE}`);
});

test("the reader is fetched on first use, and then reads a shared picture with no network", async (t) => {
  const page = await visit(t, { link: "hashi/3/1/1g1", serviceWorkers: "allow" });
  const hasReader = async () => {
    const stored = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return stored.flat().some(({ url }) => url.endsWith("picture_bg.wasm"));
  };
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  assert.equal(await page.evaluate(hasReader), false);
  await choose(page, await sampleFile(page, { link: NURIKABE }));
  await status(page, /^One solution/);
  while (!(await page.evaluate(hasReader))) await page.waitForTimeout(50);

  // As the system does for the manifest's share target. The page's own policy allows no form.
  const file = await sampleFile(page, { link: HASHI });
  const { action, method, enctype, params } = await page.evaluate(async () => (await (await fetch("manifest.webmanifest")).json()).share_target);
  const target = new URL(action, page.url());
  await page.context().setOffline(true);
  const sharer = await page.context().newPage();
  await sharer.setContent(`<form action="${target}" method="${method}" enctype="${enctype}"><input type="file" name="${params.files[0].name}">`);
  await sharer.locator("input").setInputFiles(file);
  await sharer.evaluate(() => document.forms[0].submit());
  await button(sharer, "Play this puzzle").click();
  await sharer.waitForURL(`${new URL(".", target)}#${HASHI}`);
});

test("a reader that cannot be fetched says so, and Cancel ends one that is on its way", async (t) => {
  const page = await visit(t, { link: "hashi/3/1/1g1", allow: /ERR_FAILED|Failed to fetch/ });
  const file = await sampleFile(page, { link: NURIKABE });
  await page.context().route("**/picture_bg.wasm", (route) => route.abort());
  await choose(page, file);
  await status(page, /could not be run/);
  await page.context().route("**/picture_bg.wasm", () => {});
  await button(page, "Read this board").click();
  await status(page, /^Reading/);
  await button(page, "Cancel").click();
  await button(page, "Hint").waitFor();
});

test("a puzzle is typed in on a phone, and outlasts a reload", async (t) => {
  const page = await visit(t, { link: "hashi/3/1/1g1", phone: true });
  await button(page, "Open").tap();
  await button(page, "Type it in").tap();
  await page.getByLabel("Width").fill("3");
  await page.getByLabel("Height").fill("3");
  const at = await locate(page, "hashi/3/3");
  for (const [row, col, clue] of [[0, 0, "3"], [0, 2, "3"], [2, 0, "1"], [2, 2, "1"]]) {
    await page.touchscreen.tap(at(row, col).x, at(row, col).y);
    await button(page, clue).tap();
  }
  await page.reload();
  await button(page, "Done").tap();
  await status(page, /^One solution/);
  await assertAccessible(page);
  await button(page, "Play this puzzle").tap();
  await page.waitForURL("**#hashi/3/3/3g3i1g1");
});
