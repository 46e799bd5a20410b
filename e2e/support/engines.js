// Firefox and WebKit as the system has them, behind one small interface: `goto`, `evaluate` and `click`.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

import puppeteer from "puppeteer-core";

import { findProgram } from "../../scripts/programs.js";

const FIREFOX = findProgram(["firefox-esr", "firefox"], ["Firefox"]);
const WEBKIT_DRIVER = findProgram(["xvfb-run"]) && findProgram(["WebKitWebDriver"]);

/** Asks until the answer is truthy, and returns it. */
export async function until(ask, what) {
  for (const deadline = Date.now() + 60_000; Date.now() < deadline; await sleep(100)) {
    const answer = await ask();
    if (answer) return answer;
  }
  assert.fail(`waited in vain for ${what}`);
}

/** Playwright needs its own build of Firefox, and Puppeteer does not. */
async function startFirefox(t) {
  const extraPrefsFirefox = { "intl.accept_languages": "en-US" };
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: FIREFOX, defaultViewport: null, extraPrefsFirefox });
  t.after(() => browser.close());
  const page = await browser.newPage();
  return {
    version: await browser.version(),
    goto: (url) => page.goto(url),
    evaluate: (script, argument) => page.evaluate(script, argument),
    click: ({ x, y }) => page.mouse.click(x, y),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** WebKitGTK, which Playwright cannot drive, takes plain WebDriver commands and needs a display. */
async function startWebKit(t) {
  const port = await freePort();
  const env = { ...process.env, LC_ALL: "C.UTF-8", LANGUAGE: "en" };
  const driver = spawn("xvfb-run", ["--auto-servernum", WEBKIT_DRIVER, `--port=${port}`], { detached: true, stdio: "ignore", env });
  t.after(() => process.kill(-driver.pid));
  const send = async (path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, body && { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${value?.message}`);
    return value;
  };
  await until(() => send("status").catch(() => null), "WebKitWebDriver");
  const { sessionId, capabilities } = await send("session", { capabilities: {} });
  const command = (name, body) => send(`session/${sessionId}/${name}`, body);
  await command("window/rect", { width: 1200, height: 900 });
  return {
    version: capabilities.browserVersion,
    goto: (url) => command("url", { url }),
    evaluate: (script, argument = null) => command("execute/sync", { script: `return (${script})(arguments[0])`, args: [argument] }),
    click: ({ x, y }) => {
      const press = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
      const actions = [{ type: "pointerMove", x: Math.round(x), y: Math.round(y) }, ...press];
      return command("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
  };
}

export const ENGINES = [
  { name: "Firefox", isInstalled: Boolean(FIREFOX), start: startFirefox },
  { name: "WebKit", isInstalled: Boolean(WEBKIT_DRIVER), start: startWebKit },
];
