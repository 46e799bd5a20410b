// The site as it is hosted: offline, updated, copied to two paths, and its size.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { DIST, serve } from "../scripts/site.js";
import { LIMITS, measureSize } from "../scripts/size.js";
import { assertAccessible, button, visit } from "./support/harness.js";

const LINK = "hashi/7/7/3g2k3g4h22g1g1i2g2i2g3g3g3n1h4g4";
const source = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const buildIn = (site) => readdirSync(site).find((name) => name.startsWith("app-"));

function copyOfSite(t) {
  const folder = mkdtempSync(join(tmpdir(), "shima-"));
  t.after(() => rmSync(folder, { recursive: true }));
  cpSync(DIST, folder, { recursive: true });
  return folder;
}

/** The next release: the site as Trunk left it, with one file changed, stamped again. */
function nextRelease(t) {
  const [site, old] = [copyOfSite(t), buildIn(DIST)];
  for (const name of readdirSync(join(site, old))) renameSync(join(site, old, name), join(site, name));
  rmSync(join(site, old), { recursive: true });
  const page = readFileSync(join(site, "index.html"), "utf8");
  writeFileSync(join(site, "index.html"), page.replace(`${old}/styles.css`, "old.css").replaceAll(`${old}/`, "./"));
  renameSync(join(site, "styles.css"), join(site, "old.css"));
  appendFileSync(join(site, "worker.js"), "// The next release.\n");
  execFileSync(process.execPath, [source("scripts/stamp.js"), site]);
  return site;
}

/** Hosts a site, and visits it until it is stored. */
async function install(t, { root = DIST, headers, ...options } = {}) {
  const site = await serve(root, { headers });
  t.after(() => site.close());
  const page = await visit(t, { url: `${site.url}#${LINK}`, serviceWorkers: "allow", ...options });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return { site, page };
}

const buildOf = async (page) => (await page.locator("meta[name=build]").getAttribute("content")).slice(0, -1);
const storedBuilds = async (page) => (await page.evaluate(() => caches.keys())).map((name) => name.split(" ")[2]);
const comeBackToTab = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
const notice = (page) => page.locator(".update");

async function solve(page) {
  await button(page, "Solve").click();
  await page.locator('[role="status"][data-verdict="unique"]').waitFor();
}

async function until(condition) {
  for (let tries = 0; !(await condition()); tries++) {
    assert.ok(tries < 600, `never true: ${condition}`);
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}

test("after one visit it reloads, opens links and solves with no network", async (t) => {
  const { site, page } = await install(t);
  assert.equal(await notice(page).count(), 0);
  site.close();
  await page.context().setOffline(true);
  await page.reload();
  await solve(page);
  await page.goto(`${site.url}index.html?from=chat#nurikabe/4/3/i1m6`);
  await solve(page);

  const widths = await page.evaluate(async () => {
    const manifest = await (await fetch(document.querySelector("link[rel=manifest]").href)).json();
    const icons = [...manifest.icons.map(({ src }) => src), document.querySelector("link[rel=apple-touch-icon]").href];
    const images = icons.filter((src) => src.endsWith(".png")).map((src) => Object.assign(new Image(), { src }));
    return Promise.all(images.map((image) => image.decode().then(() => image.width)));
  });
  assert.deepEqual(widths, [192, 512, 512, 180]);
});

test("an update keeps the game, and a tab that stays open keeps its own files", async (t) => {
  const { site, page } = await install(t);
  await page.locator("#board").focus();
  for (const key of ["ArrowRight", "Shift+ArrowRight", "Shift+ArrowDown"]) await page.keyboard.press(key);
  const marks = async () => {
    await button(page, "Share").click();
    await button(page, "My progress").click();
    const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
    await page.keyboard.press("Escape");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    return link;
  };
  const before = await marks();
  assert.notEqual(new URL(before).hash, `#${LINK}`);
  const other = await page.context().newPage();
  await other.goto(`${site.url}#nurikabe/4/3/i1m6`);

  site.root = nextRelease(t);
  await comeBackToTab(page);
  await notice(page).getByText("A new version of Shima is ready").waitFor();
  await notice(other).waitFor();
  await assertAccessible(page);
  await Promise.all([page.waitForEvent("load"), button(page, "Reload").click()]);
  assert.equal(await buildOf(page), buildIn(site.root));
  assert.equal(await marks(), before);
  assert.equal(await notice(page).count(), 0);

  // The old files are gone from the host, yet the old tab can start a solver when its own fails.
  const [solver] = other.workers();
  const [next] = await Promise.all([other.waitForEvent("worker"), solver.evaluate(() => postMessage("not bytes"))]);
  assert.ok(next.url().includes(buildIn(DIST)));
  await solve(other);

  await other.close();
  await page.reload();
  await until(async () => (await storedBuilds(page)).join() === buildIn(site.root));
});

test("a host caught in mid-deployment changes nothing, and the update comes once it is whole", async (t) => {
  const { site, page } = await install(t, { allow: /is not the file of/, locale: "ja" });
  const next = nextRelease(t);
  for (const stale of ["index.html", `${buildIn(next)}/worker.js`]) {
    const whole = readFileSync(join(next, stale));
    cpSync(join(DIST, stale.replace(buildIn(next), buildIn(DIST))), join(next, stale));
    site.root = next;
    const outcome = await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      await new Promise((resolve) => installing.addEventListener("statechange", resolve));
      return installing.state;
    });
    assert.equal(outcome, "redundant");
    assert.deepEqual(await storedBuilds(page), [buildIn(DIST)]);
    site.root = DIST;
    writeFileSync(join(next, stale), whole);
  }
  site.root = next;
  await comeBackToTab(page);
  await button(page, "再読み込み").waitFor();
});

test("a copy inside another's folder has caches of its own", async (t) => {
  const root = copyOfSite(t);
  const next = nextRelease(t);
  cpSync(next, join(root, "beta"), { recursive: true });
  const { site, page } = await install(t, { root });
  await page.goto(`${site.url}beta/#${LINK}`);
  await page.waitForFunction(() => navigator.serviceWorker.controller.scriptURL.endsWith("beta/sw.js"));
  site.close();
  await page.context().setOffline(true);
  for (const [path, build] of [["", DIST], ["beta/", next], ["", DIST]]) {
    await page.goto(`${site.url}${path}#${LINK}`);
    await solve(page);
    assert.equal(await buildOf(page), buildIn(build));
    assert.equal(await notice(page).count(), 0);
  }
});

test("under trunk serve, the first reload shows the latest edit", async (t) => {
  const [, header] = readFileSync(source("Trunk.toml"), "utf8").match(/^headers = \{ "?([\w-]+)/m);
  const { site, page } = await install(t, { headers: { [header]: "1" } });
  site.root = nextRelease(t);
  await page.reload();
  assert.equal(await buildOf(page), buildIn(site.root));
});

test("the Content-Security-Policy names no other origin, and the browser enforces it", async (t) => {
  const elsewhere = await serve();
  t.after(() => elsewhere.close());
  const page = await visit(t, { allow: /Content Security Policy/ });
  const policy = await page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content");
  const sources = new Set(policy.split(";").flatMap((directive) => directive.trim().split(" ").slice(1)));
  assert.match(policy, /^default-src 'self';/);
  assert.deepEqual([...sources].sort(), ["'none'", "'self'", "'wasm-unsafe-eval'", "blob:", "data:"]);
  const reached = (url) => page.evaluate((url) => fetch(url, { mode: "no-cors" }).then(Boolean, () => false), url);
  assert.deepEqual([await reached(page.url()), await reached(elsewhere.url)], [true, false]);
});

test("the first board needs at most 400 kB gzipped, the picture reader 700 kB, a board in another page 250 kB and the whole site 2 MB", async (t) => {
  const { files, first, reader, board, total } = measureSize(DIST);
  const sizes = files.map(({ path, gzipped }) => `${path} ${gzipped}`).join(", ");
  assert.ok(first <= LIMITS.first && reader > 0 && reader <= LIMITS.reader && total <= LIMITS.total, sizes);
  assert.ok(board > 0 && board <= LIMITS.board, sizes);

  // The files that were not counted as first never arrive.
  const isLater = (url) => files.some(({ path, isFirst }) => !isFirst && /\.(css|js|wasm)$/.test(path) && url.pathname.endsWith(path));
  const page = await visit(t, { link: LINK, prepare: (context) => context.route(isLater, () => {}) });
  await page.locator("canvas[width]").first().waitFor();
});

test("a game can be played to its end before the rest of the page has come, and a press that needs it waits", async (t) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const prepare = (context) => context.route(/rest_bg\.wasm/, (route) => released.then(() => route.continue()));
  const page = await visit(t, { link: "nurikabe/4/3/i1m6", prepare });
  await page.locator("#board").click({ position: { x: 400, y: 400 } });
  for (const name of ["Am I still right?", "Try in pencil", "Discard", "Undo", "Redo", "Restart", "Zoom in", "Fit to screen", "Fill in the obvious"]) {
    await button(page, name).press("Enter");
  }
  await page.locator("#board").focus();
  for (const key of ["ArrowRight", "Shift+ArrowRight", "x", "ArrowDown", "l", "Delete"]) await page.keyboard.press(key);
  await until(async () => (await page.keyboard.press("h"), /^Solved/.test(await page.getByRole("status").textContent())));
  await button(page, "Share").click();
  await page.locator(".loading").waitFor({ state: "attached" });
  release();
  await page.getByRole("textbox", { name: "Link" }).waitFor();
});
