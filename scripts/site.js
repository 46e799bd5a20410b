// Serves a built site on a free loopback port, under a sub-path, and opens it as a given device would.

import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

/** The site to test: `SHIMA_DIST`, or else `dist/`. */
export const DIST = process.env.SHIMA_DIST ?? fileURLToPath(new URL("../dist", import.meta.url));

const BASE = "/some/sub-path/";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".mjs": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * Serves a folder. Set the result's `root` to deploy another folder at the same address.
 * @param {string} [root]
 * @param {{ gzip?: boolean, headers?: Record<string, string> }} [options] With `gzip`, the folder must not change.
 */
export async function serve(root = DIST, { gzip = false, headers = {} } = {}) {
  if (!existsSync(join(root, "index.html"))) throw new Error(`${root} has no index.html: run ./x build`);
  /** @type {Record<string, Buffer>} */
  const zipped = {};
  const server = createServer(async (request, response) => {
    // Parsing resolves every "..", so a path under BASE stays under the root.
    const { pathname } = new URL(request.url ?? "/", "http://127.0.0.1");
    const name = pathname.replace(/\/$/, "/index.html").slice(BASE.length);
    const body = pathname.startsWith(BASE) && (await readFile(join(site.root, name)).catch(() => null));
    if (!body) return response.writeHead(404).end();
    if (gzip) response.setHeader("content-encoding", "gzip");
    response.writeHead(200, { "content-type": TYPES[extname(name)] ?? "application/octet-stream", ...headers });
    return response.end(gzip ? (zipped[name] ??= gzipSync(body)) : body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(null)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const site = {
    root,
    url: `http://127.0.0.1:${port}${BASE}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return site;
}

/** @typedef {{ phone?: boolean, dark?: boolean } & import("playwright-core").BrowserContextOptions} Device */

/**
 * A fresh browser profile: a 1440×900 desktop, or a 360×740 phone with touch. Playwright's own options override these.
 * @param {import("playwright-core").Browser} browser
 * @param {Device} [device]
 */
export function newProfile(browser, { phone = false, dark = false, ...options } = {}) {
  return browser.newContext({
    viewport: phone ? { width: 360, height: 740 } : { width: 1440, height: 900 },
    deviceScaleFactor: phone ? 2 : 1,
    hasTouch: phone,
    isMobile: phone,
    colorScheme: dark ? "dark" : "light",
    locale: "en-US",
    // Storing the site takes time, and hides requests from a test's routes.
    serviceWorkers: "block",
    ...options,
  });
}
