import assert from "node:assert/strict";
import { test } from "node:test";

import { assertAccessible, button, status, visit } from "./support/harness.js";

const UNIQUE = "hashi/3/3/3g3i1g1";

/** A hundred large islands with little room to spare, on a board of 100×100. */
const LONG = `nurikabe/100/100/${Array.from({ length: 10_000 }, (_, index) => {
  const [row, col] = [Math.floor(index / 100), index % 100];
  return row % 10 === 4 && col % 10 === 4 ? `-${(72 + ((row * 7 + col * 3 + row * col) % 13)).toString(16)}` : "g";
}).join("")}`;

async function solve(page, verdict, name = "Solve") {
  await button(page, name).click();
  await page.locator(`[role=status][data-verdict=${verdict}]`).waitFor();
}

const go = (page, link) => page.evaluate((link) => (location.hash = link), link);

test("a link and Solve give each verdict in both games, and Back returns", async (t) => {
  const page = await visit(t);
  await assertAccessible(page);
  await solve(page, "unique");
  for (const [link, verdict] of [
    ["nurikabe/3/3/1g3i1h", "unique"],
    ["nurikabe/2/1/11", "none"],
    ["hashi/3/1/1g2", "none"],
    ["hashi/3/3/3g2i2g1", "multiple"],
    ["nurikabe/2/2/2i", "multiple"],
  ]) {
    await go(page, link);
    await page.locator("[role=status]:not([data-verdict])").waitFor();
    await solve(page, verdict);
    await status(page, /\sms/);
  }
  await button(page, "Solution 2").click();
  await assertAccessible(page);
  await page.goBack();
  await page.getByRole("application", { name: "Hashi 3×3 board" }).waitFor();
});

test("a bad link names its cause, and there is still a board", async (t) => {
  const page = await visit(t, { link: "hashi/99999/99999/1", phone: true, dark: true });
  assert.match(await page.getByRole("alert").textContent(), /200×200/);
  await assertAccessible(page);
  await go(page, "<img src=x>/3/3/1");
  await page.getByRole("alert").filter({ hasNotText: "200×200" }).waitFor();
  assert.equal(await page.locator("img").count(), 0);
  await solve(page, "unique");
});

test("Cancel stops a long solve, and the worker takes the next", async (t) => {
  const page = await visit(t, { link: LONG });
  await button(page, "Solve").click();
  await page.getByText("Dead ends").waitFor();
  await assertAccessible(page);
  await button(page, "Cancel").click();
  await status(page, /Cancelled/);
  await go(page, UNIQUE);
  await solve(page, "unique");
});

test("a worker that crashes or is killed is replaced, and the game is kept", async (t) => {
  const page = await visit(t, { link: UNIQUE, allow: /out of memory/, prepare: (context) => context.clock.install() });
  await page.locator("#board").focus();
  for (const key of ["ArrowUp", "Shift+ArrowRight"]) await page.keyboard.press(key);
  await solve(page, "unique");

  const crash = () =>
    void setTimeout(() => {
      throw new RangeError("out of memory");
    });
  await page.workers().at(-1).evaluate(crash);
  assert.match(await page.getByRole("alert").textContent(), /started again/);
  await button(page, "Dismiss").click();
  await solve(page, "unique");

  const worker = page.workers().at(-1);
  await Promise.all([worker.waitForEvent("close"), worker.evaluate(() => void setTimeout(() => close()))]);
  await button(page, "Solve").click();
  await page.clock.runFor(10_000);
  assert.match(await page.getByRole("alert").textContent(), /started again/);
  await solve(page, "unique");
  await button(page, "Back to my game").click();
  assert.ok(await button(page, "Undo").isEnabled());
});

test("each mode has its own commands and no others, in reach at every size", async (t) => {
  const page = await visit(t);
  for (const [tab, ...commands] of [["Watch", "Step"], ["Edit"], ["Play", "Hint", "Step", "Solve"]]) {
    await page.getByRole("tab", { name: tab }).click();
    assert.deepEqual(await page.locator(".commands button").allTextContents(), commands);
    // The last is a desktop at 200% zoom.
    for (const [width, height] of [[320, 568], [740, 360], [768, 1024], [720, 450]]) {
      await page.setViewportSize({ width, height });
      const hidden = await page.evaluate((commands) =>
        [...commands, "Share"].filter((name) => {
          const button = [...document.querySelectorAll("button")].find((button) => button.textContent === name);
          const { left, right, top, bottom } = button.getBoundingClientRect();
          const covered = !button.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
          return covered || right > innerWidth || document.documentElement.scrollWidth > innerWidth;
        }),
        commands,
      );
      assert.deepEqual(hidden, [], `${tab} at ${width}×${height}`);
    }
  }
});

for (const [locale, lang, solveName, unique, settings, limit] of [
  ["zh-CN", "zh-Hans", "求解", /唯一解/, "设置", /上限是/],
  ["ja-JP", "ja", "解く", /ただ 1 つ/, "設定", /上限は/],
]) {
  test(`${locale} is chosen from the browser, errors included, and can be switched for good`, async (t) => {
    const page = await visit(t, { link: "hashi/201/1/1", locale, phone: true });
    assert.match(await page.getByRole("alert").textContent(), limit);
    assert.equal(await page.locator("html").getAttribute("lang"), lang);
    await solve(page, "unique", solveName);
    await status(page, unique);
    await button(page, settings).click();
    await assertAccessible(page);
    await button(page, "English").click();
    await button(page, "Dark").click();
    await page.keyboard.press("Escape");
    await page.locator("button:focus[aria-label=Settings]").waitFor();
    await page.reload();
    await solve(page, "unique");
    assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
  });
}
