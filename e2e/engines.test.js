// A short visit in the two engines besides Chromium's.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { drawSample } from "../scripts/sample-pictures.js";
import { serve } from "../scripts/site.js";
import { ENGINES, until } from "./support/engines.js";

// These run in the page.

function middleOf(name) {
  const controls = [...document.querySelectorAll("button:enabled, canvas[width]")];
  const isNamed = (control) => [control.localName, control.getAttribute("aria-label"), control.textContent.trim()].includes(name);
  const box = controls.filter(isNamed).map((control) => control.getBoundingClientRect()).find(({ width }) => width);
  return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

function colours() {
  const board = document.querySelector("canvas");
  return new Set(new Uint32Array(board.getContext("2d").getImageData(0, 0, board.width, board.height).data.buffer)).size;
}

function sharePicture(address) {
  const bytes = Uint8Array.from(atob(address.split(",")[1]), (byte) => byte.charCodeAt(0));
  dispatchEvent(new CustomEvent("shared", { detail: new Blob([bytes], { type: "image/png" }) }));
}

const text = (selector) => document.querySelector(selector)?.textContent ?? "";

for (const { name, isInstalled, start } of ENGINES) {
  test(`in ${name}, a game is drawn, played, saved, solved, explained, shared and read from a picture`, { skip: !isInstalled && "not installed" }, async (t) => {
    const [site, page] = [await serve(), await start(t)];
    t.after(() => site.close());
    t.diagnostic(`version ${page.version}`);
    const shows = (selector, pattern) => until(async () => pattern.test(await page.evaluate(text, selector)), `${pattern} in ${selector}`);
    const click = async (control) => {
      // Two clicks in quick succession would be a double click.
      await sleep(600);
      await page.click(await until(() => page.evaluate(middleOf, control), control));
    };
    const open = async (link) => {
      await page.goto("about:blank");
      await page.goto(`${site.url}#${link}`);
    };

    // In each game, the one move is in the middle of the board.
    for (const link of ["hashi/3/1/1g1", "nurikabe/3/1/1g1"]) {
      await open(link);
      await click("canvas");
      await shows("[role=status]", /^Solved/);
      assert.ok((await page.evaluate(colours)) > 10, "the board is blank");
    }
    await open("hashi/3/1/1g1");
    await shows("[role=status]", /^Solved/);

    await open("nurikabe/7/7/k3j2i4k3j2i4v3g1");
    await click("Solve");
    await shows("[role=status][data-verdict=unique]", /./);
    await click("Step");
    await shows("[role=status]", /^Step 1:/);
    await click("Share");
    await shows("dialog[open]", /Copy link/);
    await until(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller)), "the service worker");
    await page.evaluate(sharePicture, await page.evaluate(drawSample, { link: "nurikabe/7/7/k3j2i4k3j2i4v3g1" }));
    await shows("[role=status]", /^One solution/);
    assert.equal(await page.evaluate(text, "[role=alert]"), "");
  });
}
