// What a user finds in the page, as data. A release's fixture holds these looks, and later builds must give the same.

import { button } from "../support/harness.js";

/** The words that say what is on the board. The sentences around them are free to change. */
const MARKS = /(?<=Clue |Island |column \d: )\d+|question mark|shaded|dot|one bridge|two bridges|crossed out|locked|pencil/gi;
/** Goes to the top left of a board of up to 4×3, and then over every cell. */
const TOUR = [..."UULLLRLDDRUURDDRUU"].map((way) => `Arrow${{ U: "Up", D: "Down", L: "Left", R: "Right" }[way]}`);

const canvas = (page) => page.locator("canvas").first();
export const dialog = (page) => page.getByRole("dialog");

export async function closeDialog(page) {
  await page.keyboard.press("Escape");
  await dialog(page).waitFor({ state: "hidden" });
}

/** The clues and marks, as a screen reader says them under the cursor. */
export async function board(page) {
  await canvas(page).focus();
  // Pressed in the page, as a round trip for each key would take most of the test's time.
  const speech = await canvas(page).evaluate(async (board, keys) => {
    const said = [];
    for (const key of keys) {
      await board.dispatchEvent(new KeyboardEvent("keydown", { key, code: key, bubbles: true, composed: true, cancelable: true }));
      said.push(board.getRootNode().getElementById("announcer").textContent);
    }
    return said;
  }, TOUR);
  const cells = new Map();
  for (const said of speech) {
    const [, row, col] = /Row (\d+), column (\d+)/.exec(said) ?? [];
    if (row) cells.set(`R${row}C${col}`, said.match(MARKS)?.join(", ").toLowerCase());
  }
  return [...cells].filter(([, marks]) => marks).map(([cell, marks]) => `${cell} ${marks}`).sort().join("; ");
}

/** The board as it opens, then after each Redo, then after each Undo back to the start. */
export async function history(page) {
  const seen = { opened: await board(page), redone: [], undone: [] };
  for (const [name, key, boards] of [["Redo", "Control+Shift+z", seen.redone], ["Undo", "Control+z", seen.undone]]) {
    while (await button(page, name).isEnabled()) {
      await page.keyboard.press(key);
      boards.push(await board(page));
    }
  }
  return seen;
}

/** A game's line under Recent games, and the game that it opens. */
export async function game(page, name) {
  await button(page, "Recent games").click();
  const line = dialog(page).getByRole("button", { name }).first();
  const listed = (await line.innerText()).match(/Finished|In progress|\d+:\d\d|From a link/g).join(", ");
  await line.click();
  await dialog(page).waitFor({ state: "hidden" });
  return { listed, ...(await history(page)) };
}

/** The lessons of the course that are ticked. */
export async function lessons(page) {
  await button(page, "New").click();
  await dialog(page).getByRole("button", { name: "Course" }).click();
  await dialog(page).getByRole("listitem").first().waitFor();
  const ticked = await dialog(page).getByRole("listitem").filter({ hasText: "Done" }).allInnerTexts();
  return ticked.map((text) => parseInt(text));
}

/** The language that the page opens in, and then each choice under its English name. */
export async function settings(page) {
  await canvas(page).waitFor();
  const language = await page.locator("html").getAttribute("lang");
  await page.getByRole("button", { name: /^(Settings|设置|設定)$/ }).click();
  await button(page, "English").click();
  const seen = { language, isDark: (await button(page, "Dark").getAttribute("aria-pressed")) === "true" };
  for (const name of SWITCHES) seen[name] = await dialog(page).getByLabel(name).isChecked();
  return seen;
}

export const SWITCHES = ["broken rules", "satisfied clues", "connected groups", "growing islands", "possible bridges", "timer"];

/** The tab that a link opens, and its board or its place on the timeline. */
export async function link(page) {
  const tab = await page.getByRole("tab", { name: /^(Play|Watch|Edit)$/, selected: true }).innerText();
  if (tab !== "Watch") return { tab, board: await board(page), alerts: await page.getByRole("alert").allInnerTexts() };
  await page.waitForFunction(() => Number(document.querySelector("input[type=range][aria-label=Timeline]")?.value) > 0);
  const pressed = await page.getByRole("button", { name: /^(Logic|Search|Classic|Backtracking)/, pressed: true }).allInnerTexts();
  // The records have the name that the strategy had when they were made.
  const view = pressed.map((name) => name.replace("Backtracking", "Classic"));
  return { tab, view, moment: await page.getByRole("slider", { name: "Timeline" }).inputValue() };
}

/** Options for `visit` that start a profile with this in its `localStorage`. */
export const withStorage = (storage) => ({
  prepare: (context) =>
    context.addInitScript((entries) => location.host && !localStorage.length && Object.assign(localStorage, entries), storage),
});
