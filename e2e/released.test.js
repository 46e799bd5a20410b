// Saved games, drafts, settings and links that a release wrote open whole. released/record.js made each fixture.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

import * as look from "./released/look.js";
import { visit } from "./support/harness.js";

const folder = new URL("released/", import.meta.url);

for (const file of readdirSync(folder).filter((name) => name.endsWith(".json"))) {
  const { storage, games, course, draft, settings, links } = JSON.parse(readFileSync(new URL(file, folder), "utf8"));
  const release = file.replace(".json", "");
  const stored = (t, link) => visit(t, { link, ...look.withStorage(storage) });

  for (const [name, seen] of Object.entries(games)) {
    test(`a ${name} saved by ${release} has its marks, trials, time, origin and whole history`, async (t) => {
      assert.deepEqual(await look.game(await stored(t), name), seen);
    });
  }

  test(`a lesson finished in ${release} has its tick`, async (t) => {
    assert.deepEqual(await look.lessons(await stored(t, course.link)), course.ticked);
  });

  test(`a draft saved by ${release} has its clues and whole history`, async (t) => {
    assert.deepEqual(await look.history(await stored(t, draft.link)), draft.history);
  });

  test(`the settings of ${release} hold`, async (t) => {
    assert.deepEqual(await look.settings(await visit(t, look.withStorage(settings.storage))), settings.seen);
  });

  test(`the links of ${release} open what they held`, async (t) => {
    for (const [link, seen] of Object.entries(links)) {
      const page = await visit(t, { link });
      assert.deepEqual(await look.link(page), seen, link);
      await page.close();
    }
  });
}
