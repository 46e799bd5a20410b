// A double click does one thing, whatever its first half puts under the pointer.

import assert from "node:assert/strict";
import { test } from "node:test";

import { locate } from "../scripts/board.js";
import { button, savedMoves, status, visit } from "./support/harness.js";

const LINK = "nurikabe/7/7/k3j2i4k3j2i4v3g1";

async function middleOf(control) {
  await control.scrollIntoViewIfNeeded();
  const box = await control.boundingBox();
  return [box.x + box.width / 2, box.y + box.height / 2];
}

const HANDS = {
  mouse: async (page, control) => page.mouse.dblclick(...(await middleOf(control)), { delay: 60 }),
  // The second tap lands a little aside.
  async finger(page, control) {
    const [x, y] = await middleOf(control);
    await Promise.all([page.touchscreen.tap(x, y), page.touchscreen.tap(x + 3, y + 2)]);
  },
};

for (const [name, press] of Object.entries(HANDS)) {
  const start = async (t, link) => {
    const page = await visit(t, { link, phone: name === "finger", reducedMotion: "reduce" });
    const double = async (control) => {
      await page.waitForTimeout(450);
      await press(page, typeof control === "string" ? button(page, control) : control);
    };
    return { page, double };
  };

  test(`by ${name}, in Play`, async (t) => {
    const { page, double } = await start(t, LINK);
    const at = await locate(page, LINK);
    await page.mouse.click(at(0, 0).x, at(0, 0).y);
    await double("Try in pencil");
    await double("Discard");
    await double("Solve");
    await status(page, /unique/);
    await double("Back to my game");
    assert.deepEqual(await savedMoves(page), ["0:1", "try", "discard"]);
    assert.equal(await button(page, "Redo").isEnabled(), false);
    // These are made to repeat.
    await double("Undo");
    assert.deepEqual(await savedMoves(page), ["0:1"]);
    await double("Hint");
    await status(page, /is wrong/);
  });

  test(`by ${name}, in dialogs`, async (t) => {
    const { page, double } = await start(t, LINK);
    await double("Share");
    await double("Close");
    await double("Settings");
    await double(page.getByLabel("Tint connected groups"));
    assert.equal(await page.getByLabel("Tint connected groups").isChecked(), true);
    await double("Close");

    await double("New");
    await button(page, "30").click();
    await button(page, "4 Expert").click();
    await double("Make a puzzle");
    await double("Cancel");
    await button(page, "7").click();
    await button(page, "1 Easy").click();
    await double("Make a puzzle");
    await page.locator("dialog").waitFor({ state: "detached" });
    assert.match(page.url(), /#nurikabe\/7\/7\//);
    assert.deepEqual(await savedMoves(page), []);
  });

  test(`by ${name}, on a draft's bin`, async (t) => {
    const { page, double } = await start(t, "v1/hashi/3/1/i/edit");
    await page.evaluate(() => [1, 2, 3].forEach((n) => localStorage.setItem(`shima.draft.1.${n}`, `saved ${n}\npuzzle hashi/3/1/${n}h\n`)));
    await page.reload();
    await page.getByText("Other drafts").click();
    await double(button(page, "Delete this draft").first());
    assert.equal(await button(page, "Delete this draft").count(), 2);
  });
}
