// Takes pictures of the built site, after clicking buttons and pressing keys.

import { mkdir } from "node:fs/promises";
import { dirname } from "node:path";
import { parseArgs } from "node:util";

import { launchChromium } from "./chromium.js";
import { newProfile, serve } from "./site.js";

const USAGE = `Usage: node scripts/screenshot.js [OPTIONS] [ACTION...]

  --link LINK     the puzzle to open
  --views LIST    of desktop, desktop-dark, phone, phone-dark (default: desktop,phone-dark)
  --locale TAG    the browser's language (default: en-US)
  --out PREFIX    pictures go to PREFIX-VIEW.png (default: target/screenshots/shima)

An action is a button's or tab's name, css:SELECTOR, at:X,Y, key:KEY or wait:MILLISECONDS.`;

/**
 * @param {import("playwright-core").Page} page
 * @param {string} action
 */
function perform(page, action) {
  const [, verb, value = ""] = /^(css|at|key|wait):(.*)$/.exec(action) ?? [];
  const [x = 0, y = 0] = value.split(",").map(Number);
  if (verb === "css") return page.locator(value).first().click();
  if (verb === "at") return page.mouse.click(x, y);
  if (verb === "key") return page.keyboard.press(value);
  if (verb === "wait") return page.waitForTimeout(x);
  const named = { name: action, exact: true };
  return page.getByRole("button", named).or(page.getByRole("tab", named)).first().click();
}

const { values, positionals: actions } = parseArgs({
  allowPositionals: true,
  options: {
    link: { type: "string" },
    views: { type: "string" },
    locale: { type: "string" },
    out: { type: "string" },
    help: { type: "boolean" },
  },
});
const { link, views = "desktop,phone-dark", locale = "en-US", out = "target/screenshots/shima" } = values;
if (values.help) {
  console.log(USAGE);
  process.exit();
}

await mkdir(dirname(out), { recursive: true });
const site = await serve();
const browser = await launchChromium();
try {
  for (const view of views.split(",")) {
    const profile = await newProfile(browser, { phone: view.startsWith("phone"), dark: view.endsWith("dark"), locale });
    const page = await profile.newPage();
    page.on("console", (message) => console.log(`[${message.type()}] ${message.text()}`));
    page.on("pageerror", (error) => console.log(`[uncaught] ${error.message}`));
    await page.goto(link ? `${site.url}#${link}` : site.url, { waitUntil: "networkidle" });
    for (const action of actions) await perform(page, action);
    await page.waitForTimeout(600);
    await page.screenshot({ path: `${out}-${view}.png` });
    console.log(`${out}-${view}.png`);
    await profile.close();
  }
} finally {
  await browser.close();
  site.close();
}
