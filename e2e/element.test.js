// <shima-board> from the packed package, in a page of another origin; and embed.html.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { serve } from "../scripts/site.js";
import { ENGINES, until } from "./support/engines.js";
import { assertAccessible, button, status, touch, visit } from "./support/harness.js";
import { project, root, write } from "./support/project.js";

const RING = "hashi/3/3/3g3i1g1";
const NURIKABE = "nurikabe/7/7/k3j2i4k3j2i4v3g1";
const CORS = { headers: { "access-control-allow-origin": "*" } };

mkdirSync(join(project, "blog"));
write("index.html", "");
write("blog/index.html", "");
const [library, blog, app] = await Promise.all([serve(project, CORS), serve(join(project, "blog")), serve(undefined, CORS)]);
after(() => [library, blog, app].forEach((site) => site.close()));

const SCRIPT = `${library.url}node_modules/shima/board.js`;
write("blog/example.html", readFileSync(join(root, "examples/boards.html"), "utf8").replace("../pkg/board.js", SCRIPT));

let pages = 0;
/** Visits a page of the blog that has this body, and a long text below it. */
async function host(t, body, { script = SCRIPT, ...options } = {}) {
  const name = `${++pages}.html`;
  write(
    `blog/${name}`,
    `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
     ${script && `<script type="module" src="${script}"></script>`}${body}<p style="height: 3000px">`,
  );
  return visit(t, { url: blog.url + name, allow: /^request to http:\/\/127\.0\.0\.1/, ...options });
}

const ready = (page) =>
  page.evaluate(async () => {
    await customElements.whenDefined("shima-board");
    await Promise.all([...document.querySelectorAll("shima-board")].map((board) => board.ready));
    await new Promise(requestAnimationFrame);
  });
const scrolled = (page) => page.waitForFunction(() => scrollY > 50);
const middle = async (locator) => locator.boundingBox().then(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
const paperColor = (board) =>
  board.locator("canvas").evaluate(async (canvas) => {
    await new Promise(requestAnimationFrame);
    const pixels = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
    const counts = new Map();
    for (const pixel of new Uint32Array(pixels.buffer).filter(Boolean)) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
    return [...counts].sort((a, b) => b[1] - a[1])[0][0];
  });

test("the example's boards are played, hinted, remembered and watched, with one module and one worker", async (t) => {
  const binaries = [];
  const prepare = (context) => context.on("request", (request) => request.url().endsWith(".wasm") && binaries.push(request.url().split("/").at(-1)));
  const page = await visit(t, { url: `${blog.url}example.html`, allow: /^request to/, prepare });
  const [pair, small, set, logic, search] = ["pair", "small", "set", "logic", "search"].map((id) => page.locator(`#${id}`));
  await status(logic, /^Step 3:/);
  await status(search, /^Dead end/);
  assert.equal(await search.locator("canvas").count(), 2);
  assert.equal(await button(small, "元に戻す").count(), 1);

  await pair.locator("canvas").click();
  await page.getByText("You have solved the first.").waitFor();
  assert.deepEqual(await pair.evaluate((board) => board.progress), { bridges: [{ from: [0, 0], to: [0, 2], count: 1 }] });

  await set.getByText("Low tide").waitFor();
  for (const said of [/^Look/, /must be sea/, /^Done/]) {
    await button(set, "Hint").click();
    await status(set, said);
  }
  await button(logic, "Forward").click();
  await status(logic, /^Step 4:/);
  await assertAccessible(page);
  assert.deepEqual([binaries.sort(), page.workers().length, page.url()], [["page_bg.wasm", "rest_bg.wasm", "worker_bg.wasm"], 1, `${blog.url}example.html`]);

  const link = await set.evaluate((board) => board.link);
  await page.reload();
  await ready(page);
  assert.deepEqual(await page.evaluate(() => ["set", "pair"].map((id) => document.getElementById(id).link)), [link, "hashi/3/1/1g1"]);
});

test("ten boards start no worker until a hint, share it, and free it and themselves when removed", async (t) => {
  const page = await host(t, `<shima-board puzzle="${NURIKABE}" hints></shima-board>`.repeat(10));
  await ready(page);
  const fetched = () => page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name.split("/").at(-1)).filter((name) => name.endsWith(".wasm")));
  assert.deepEqual([await fetched(), page.workers().length, await page.evaluate(() => localStorage.length)], [["player_bg.wasm"], 0, 0]);
  await page.evaluate(() => document.querySelectorAll("shima-board").forEach((board) => board.hint()));
  await page.getByRole("status").filter({ hasText: /^Look/ }).nth(9).waitFor();
  assert.equal(page.workers().length, 1);

  const ended = page.workers()[0].waitForEvent("close");
  await page.evaluate(() => {
    const boards = [...document.querySelectorAll("shima-board")];
    globalThis.gone = boards.flatMap((board) => [board, board.shadowRoot.querySelector("canvas")]).map((node) => new WeakRef(node));
    boards.forEach((board) => board.remove());
  });
  await ended;
  await until(async () => (await page.requestGC(), page.evaluate(() => globalThis.gone.every((node) => !node.deref()))), "the boards to be freed");
});

test("it takes keys only when focused, tells of each move, and keeps its marks when it is moved", async (t) => {
  const page = await host(t, `<shima-board puzzle="https://puzz.link/p?${RING}"></shima-board><div></div>`);
  const board = page.locator("shima-board");
  await ready(page);
  await page.evaluate(() => {
    globalThis.heard = [];
    for (const name of ["change", "solved", "keydown"]) addEventListener(name, (event) => globalThis.heard.push(event.key ?? name));
  });
  const heard = () => page.evaluate(() => globalThis.heard.splice(0).filter((name) => name !== "Shift"));
  await page.keyboard.press("z");
  assert.deepEqual(await heard(), ["z"]);

  await board.evaluate((element) => element.focus());
  for (const key of ["ArrowUp", "Shift+ArrowRight", "Shift+ArrowRight", "Shift+ArrowDown", "h"]) await page.keyboard.press(key);
  assert.deepEqual(await heard(), ["change", "change", "change", "h"]);
  assert.match(await board.locator("#announcer").textContent(), /bridge/);

  await board.evaluate((element) => document.querySelector("div").append(element));
  assert.equal(await board.evaluate(async (element) => (await element.ready, element.canUndo)), true);
  await board.evaluate((element) => element.focus());
  for (const key of ["ArrowRight", "Shift+ArrowDown"]) await page.keyboard.press(key);
  await status(board, /^Solved/);
  assert.deepEqual(await heard(), ["change", "solved"]);

  const again = await board.evaluate(async (element) => {
    element.undo();
    const [parent, link] = [element.parentNode, element.link];
    element.remove();
    await element.ready;
    parent.append(element);
    await element.ready;
    return [element.link === link, element.solved, element.progress.bridges.length];
  });
  assert.deepEqual(again, [true, false, 2]);
});

test("the wheel and a finger scroll past it, until a tap has chosen it", async (t) => {
  const body = `<shima-board puzzle="${NURIKABE}"></shima-board>`;
  const desktop = await host(t, body);
  await desktop.locator("canvas[width]").hover();
  await desktop.mouse.wheel(0, 200);
  await scrolled(desktop);

  const page = await host(t, body, { phone: true });
  await ready(page);
  const shaded = () => page.locator("shima-board").evaluate((board) => board.progress.shaded.length);
  const stroke = async () => {
    const { x, y } = await middle(page.locator("canvas"));
    await touch(page, [90, 60, 30, 0, -30, -30, -30].map((down) => ({ x, y: y + down })));
  };
  await stroke();
  await scrolled(page);
  assert.equal(await shaded(), 0);

  await page.reload();
  await ready(page);
  await page.locator("canvas").tap({ position: { x: 30, y: 30 } });
  await stroke();
  assert.ok((await shaded()) > 2);
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test("it fits its container, follows its attributes and colours, and says what is wrong with a link", async (t) => {
  const page = await host(t, `<style>html { font-size: 10px }</style><div style="width: 240px; height: 330px"><shima-board style="height: 100%" puzzle="${RING}"></shima-board></div>`);
  const board = page.locator("shima-board");
  await ready(page);
  const overflow = await board.locator(".root").evaluate((root) => [root.scrollWidth, root.scrollHeight]);
  assert.deepEqual([overflow, await paperColor(board)], [[240, 330], 0xfff8fdff]);

  await page.evaluate(() => document.body.style.setProperty("--shima-paper", "rgb(1 200 3)"));
  await until(async () => (await paperColor(board)) === 0xff03c801, "the new paper");
  await page.evaluate(() => (document.body.style = "color-scheme: dark"));
  await until(async () => (await paperColor(board)) === 0xff29211c, "the dark paper");

  await board.evaluate((element) => Object.assign(element, { controls: "undo", language: "zh-CN" }) && null);
  assert.deepEqual(await board.getByRole("button").evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel)), ["撤销", "重做"]);
  await board.evaluate((element) => Object.assign(element, { mode: "logic", step: 2, language: "en" }) && null);
  await status(board, /^Step 2:/);
  await board.evaluate((element) => (element.step = 1));
  await status(board, /^Step 1:/);

  const refusal = await board.evaluate((element) => ((element.puzzle = "<b>no</b>"), element.ready.catch(({ message }) => message)));
  assert.match(refusal, /must be a link/);
  assert.equal(await board.getByRole("alert").textContent(), refusal);
});

test("Share's two snippets show the titled board in another site, and the frame hints only if it may", async (t) => {
  const title = `Tide <b>"&</b>`;
  const shima = await visit(t, { url: `${app.url}#${RING}` });
  await button(shima, "Share").click();
  await shima.getByRole("textbox", { name: "Title" }).fill(title);
  await button(shima, "Embed…").click();
  const preview = shima.frameLocator("iframe");
  await preview.getByText(title).waitFor();
  assert.equal(await preview.getByRole("button", { name: /Hint|Solve|Step/ }).count(), 0);
  await shima.getByRole("checkbox", { name: "Offer hints" }).click();
  await button(preview, "Hint").waitFor();
  await assertAccessible(shima);
  const snippets = await shima.locator(".snippet textarea").evaluateAll((all) => all.map(({ value }) => value));
  await shima.goBack();
  await shima.locator("dialog").waitFor({ state: "detached" });
  assert.equal(await shima.title(), `${title} · Shima`);

  const page = await host(t, snippets.join(""), { script: "" });
  const frame = page.frameLocator("iframe");
  for (const scope of [page, frame]) {
    await scope.getByText(title).waitFor();
    for (const said of [/^Look/, /bridge/, /^Done/]) {
      await button(scope, "Hint").click();
      await status(scope, said);
    }
  }
  const away = await visit(t, { url: await frame.getByRole("link", { name: "Open in Shima" }).evaluate(({ href }) => href) });
  await away.getByText(title).waitFor();
  assert.ok(await button(away, "Undo").isEnabled());
});

for (const { name, isInstalled, start } of ENGINES.filter(({ name }) => name === "WebKit")) {
  test(`in ${name}, the example is played and watched`, { skip: !isInstalled && "not installed" }, async (t) => {
    const page = await start(t);
    await page.goto(`${blog.url}example.html`);
    const said = (id) => document.getElementById(id).shadowRoot?.querySelector("[role=status]")?.textContent ?? "";
    await until(async () => (await page.evaluate(said, "search")).startsWith("Dead end"), "the search");
    await page.evaluate(() => document.getElementById("set").hint());
    await until(async () => (await page.evaluate(said, "set")).startsWith("Look"), "a hint");
    const point = await page.evaluate(() => {
      const { x, y, width, height } = document.getElementById("pair").shadowRoot.querySelector("canvas").getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    });
    await page.click(point);
    await until(() => page.evaluate(() => document.querySelector("output").value.includes("solved the first")), "the solved event");
  });
}
