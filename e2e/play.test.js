import assert from "node:assert/strict";
import { test } from "node:test";

import { locate } from "../scripts/board.js";
import { assertAccessible, button, status, touch, visit } from "./support/harness.js";

// Each stroke is a drag from one cell to another, and together they are the only solution.
const GAMES = [
  {
    link: "hashi/3/3/3g3i1g1",
    strokes: [[0, 0, 0, 2], [0, 2, 0, 0], [2, 0, 0, 0], [0, 2, 2, 2]],
    keys: ["Tab* ArrowUp Shift+ArrowRight Shift+ArrowRight", "ArrowUp Shift+ArrowDown ArrowRight Space ArrowDown"],
    mistake: [2, 0, 2, 2],
  },
  {
    link: "nurikabe/3/3/1g3i1h",
    strokes: [[0, 1, 1, 1], [1, 0, 1, 0], [2, 1, 2, 1]],
    keys: ["Tab* ArrowUp ArrowRight Space Shift+ArrowDown", "ArrowUp ArrowDown Space ArrowRight ArrowDown Enter"],
    mistake: [1, 2, 1, 2],
  },
];

const HANDS = {
  async mouse(page, from, to) {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 2 });
    await page.mouse.up();
  },
  touch: (page, from, to) => touch(page, [from, to]),
};

async function draw(page, link, hand, strokes) {
  const at = await locate(page, link);
  for (const [row, col, toRow, toCol] of strokes) await hand(page, at(row, col), at(toRow, toCol));
}

/** Presses keys. `Tab*` tabs until the board has the focus. */
async function type(page, keys) {
  await page.locator("#board").waitFor();
  for (const key of keys.split(" ")) {
    if (key !== "Tab*") await page.keyboard.press(key);
    for (let tabs = 0; key === "Tab*" && !(await page.locator("#board:focus").count()); tabs++) {
      assert.ok(tabs < 12, "Tab never reached the board");
      await page.keyboard.press("Tab");
    }
  }
}

const canUndo = (page) => button(page, "Undo").isEnabled();
const pixels = (page) =>
  page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    return document.querySelector("#board").toDataURL();
  });

for (const { link, strokes, keys, mistake } of GAMES) {
  const kind = link.split("/")[0];

  for (const [name, hand] of Object.entries(HANDS)) {
    test(`${kind} is played to its end by ${name}, with a reload midway`, async (t) => {
      const page = await visit(t, { link, phone: name === "touch" });
      await draw(page, link, hand, strokes.slice(0, 2));
      await button(page, "Undo").click();
      await page.reload();
      await button(page, "Redo").click();
      await draw(page, link, hand, strokes.slice(2));
      await status(page, /^Solved/);
    });
  }

  test(`${kind} is played to its end by keyboard, and the cursor is spoken`, async (t) => {
    const page = await visit(t, { link });
    await type(page, keys[0]);
    assert.match(await page.locator("#announcer").textContent(), /(two bridges|Shaded).*Row \d, column \d/);
    await page.reload();
    await type(page, keys[1]);
    await status(page, /^Solved/);
  });

  test(`in ${kind}, Hint names a mistake, erases it and leads to the end`, async (t) => {
    const page = await visit(t, { link, dark: kind === "hashi" });
    await draw(page, link, HANDS.mouse, [mistake]);
    const press = async (expected) => {
      await button(page, "Hint").click();
      return status(page, expected);
    };
    await press(/mistake/);
    await press(/is wrong/);
    await assertAccessible(page);
    await press(/erased/);
    do {
      await press(/^Look/);
      await press(/: /);
    } while ((await press(/^(Done|Solved)/)).startsWith("Done"));
    await assertAccessible(page);
  });
}

test("on a phone, a pinch on a 50×50 board leaves no mark, and a tap then does", async (t) => {
  const page = await visit(t, { link: "nurikabe/50/50/9", phone: true, reducedMotion: "reduce" });
  await page.locator("#board").waitFor();
  const fitted = await pixels(page);
  const finger = (...xs) => xs.map((x) => ({ x, y: 220 }));
  await touch(page, finger(165, 120, 60), finger(195, 240, 300));
  await touch(page, finger(100, 130, 160), finger(200, 230, 260));
  assert.notEqual(await pixels(page), fitted);
  assert.equal(await canUndo(page), false);
  await page.touchscreen.tap(150, 250);
  await button(page, "Undo").click();
  await button(page, "Fit to screen").click();
  assert.equal(await pixels(page), fitted);
});

test("a drag that ends outside the board is one finished move, and the wheel zooms", async (t) => {
  const { link } = GAMES[1];
  const page = await visit(t, { link, reducedMotion: "reduce" });
  const at = await locate(page, link);
  const blank = await pixels(page);
  await HANDS.mouse(page, at(1, 0), { x: 1430, y: at(1, 0).y });
  await page.mouse.move(at(2, 1).x, at(2, 1).y);
  await page.keyboard.press("Control+z");
  assert.deepEqual([await pixels(page), await canUndo(page)], [blank, false]);
  await page.mouse.wheel(0, -200);
  await button(page, "Fit to screen").click();
});

test("games are listed under Recent games", async (t) => {
  const page = await visit(t, { link: GAMES[0].link });
  for (const { link, strokes } of GAMES) {
    await page.evaluate((link) => (location.hash = link), link);
    await page.getByRole("application", { name: new RegExp(link.split("/")[0], "i") }).waitFor();
    await draw(page, link, HANDS.mouse, strokes.slice(0, 1));
  }
  await button(page, "Recent games").click();
  assert.equal(await page.locator(".recent li .picture svg").count(), 2);
  await assertAccessible(page);
});

test("with storage blocked, the page says so and play goes on", async (t) => {
  const { link, strokes } = GAMES[0];
  const block = () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  const page = await visit(t, { link, prepare: (context) => context.addInitScript(block) });
  await draw(page, link, HANDS.mouse, strokes.slice(0, 1));
  assert.match(await page.getByRole("alert").textContent(), /full or blocked/);
  await draw(page, link, HANDS.mouse, strokes.slice(1));
  await status(page, /^Solved/);
});
