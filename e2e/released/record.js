// Uses a release as a person would, and keeps what it wrote and how that looks when it is opened again:
//
//     SHIMA_DIST=THE_RELEASE'S_SITE node e2e/released/record.js VERSION

import { writeFileSync } from "node:fs";
import { test } from "node:test";

import { button, status, visit } from "../support/harness.js";
import * as look from "./look.js";

const HASHI = "hashi/3/3/3g3i1g1";
const NURIKABE = "nurikabe/3/3/1g3i1h";
const HARD = "hashi/7/7/3g4g4g2n1h3g44g2k2h3n23g3g2h";

/** Each action is a key, or in brackets a button. */
async function act(page, actions) {
  for (const [action, name] of actions.matchAll(/\[(.*?)\]|\S+/g)) {
    if (name) await button(page, name).first().click();
    else await page.locator("canvas").first().press(action.replace(/Up|Down|Left|Right/, "Arrow$&"));
  }
}

async function go(page, link) {
  const [site] = page.url().split("#");
  await page.goto("about:blank");
  await page.goto(`${site}#${link}`);
  await page.locator("canvas[width]").first().waitFor();
}

async function share(page, what) {
  await act(page, `[Share] [${what}]`);
  const url = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await look.closeDialog(page);
  return url.split("#")[1];
}

const storageOf = (page) => page.evaluate(() => Object.fromEntries(Object.entries(localStorage).sort()));

test("record", async (t) => {
  const [page, friend] = [await visit(t, { link: HASHI }), await visit(t, { link: "hashi/4/3/3h3j1h1" })];
  const links = [HASHI];

  await act(friend, "Up Shift+Right Shift+Right Down x Right");
  links.push(await share(friend, "My progress"));
  await go(friend, "nurikabe/4/3/i1m6");
  await act(friend, "Up Up Left Left x Right Right Space Down Space");
  links.push(await share(friend, "My progress"));

  await act(page, "Up Shift+Down [Restart] Shift+Right Shift+Right t Shift+Down [Accept] l");
  await page.waitForTimeout(2200);
  await act(page, "Down x Right t Right Shift+Up t Shift+Up [Discard] z z");
  await go(page, NURIKABE);
  await act(page, "Up Up Right Space Shift+Down t Left Space [Discard] t Right Right x");
  await page.waitForTimeout(3200);
  await act(page, "t Down x [Accept] z z");
  await go(page, links[1]);
  await act(page, "Up Up Shift+Down");
  await go(page, links[2]);
  await act(page, "Down Down Right Right Right Left Space z");

  await act(page, "[New]");
  await page.getByRole("dialog").getByRole("button", { name: "Course" }).click();
  await page.keyboard.press("Enter");
  do {
    for (const said of [/^Look/, /: /]) await act(page, "[Hint]").then(() => status(page, said));
    await act(page, "[Hint]");
  } while ((await status(page, /^(Done|Solved)/)).startsWith("Done"));
  const lesson = page.url().split("#")[1];

  await go(page, "v1/nurikabe/3/3/o/edit");
  await act(page, "Up Up Left 2 Right Right ? Down Down 3 Left Left 1 Control+z");
  links.push(await share(page, "As a draft"));
  const draft = links.at(-1);

  for (const view of ["logic", "search", "classic"]) {
    await go(friend, `v1/${HARD}/${view}`);
    for (let steps = 0; steps < 4; steps++) await act(friend, "[Forward]").then(() => friend.waitForTimeout(200));
    links.push(await share(friend, "This moment"));
  }

  const fixture = { storage: await storageOf(page), games: {}, links: {} };
  const stored = (options) => visit(t, { ...options, ...look.withStorage(fixture.storage) });
  for (const name of ["Hashi 3×3", "Nurikabe 3×3", "Hashi 4×3", "Nurikabe 4×3"]) fixture.games[name] = await look.game(await stored(), name);
  fixture.course = { link: lesson, ticked: await look.lessons(await stored({ link: lesson })) };
  fixture.draft = { link: draft, history: await look.history(await stored({ link: draft })) };
  for (const link of links) fixture.links[link] = await look.link(await visit(t, { link }));

  const chooser = await visit(t);
  await act(chooser, "[Settings] [Dark]");
  for (const name of look.SWITCHES) await chooser.getByLabel(name).click();
  await act(chooser, "[日本語]");
  const storage = await storageOf(chooser);
  fixture.settings = { storage, seen: await look.settings(await visit(t, look.withStorage(storage))) };

  writeFileSync(new URL(`${process.argv[2]}.json`, import.meta.url), `${JSON.stringify(fixture, null, 2)}\n`);
});
