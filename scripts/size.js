// What a visitor downloads.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

/** The limits in gzipped bytes: on what the first board waits for, on the picture reader, on a
 * playable board in another page before its first hint, and on the whole site. */
export const LIMITS = { first: 400_000, reader: 700_000, board: 250_000, total: 2_000_000 };

/**
 * Each file's size, gzipped at the default level as a host would, and the sums that have limits. The files that
 * come first are index.html and the styles, scripts and WebAssembly that it names.
 * @param {string} site
 */
export function measureSize(site) {
  const page = readFileSync(join(site, "index.html"), "utf8");
  const paths = readdirSync(site, { recursive: true, encoding: "utf8" }).filter((path) => statSync(join(site, path)).isFile());
  const files = paths.map((path) => {
    const body = readFileSync(join(site, path));
    const isFirst = path === "index.html" || (/\.(css|js|wasm)$/.test(path) && page.includes(`${path}"`));
    return { path, bytes: body.length, gzipped: gzipSync(body).length, isFirst };
  });
  const sum = (/** @type {typeof files} */ some) => some.reduce((bytes, { gzipped }) => bytes + gzipped, 0);
  const reader = sum(files.filter(({ path }) => /reader\.js|picture/.test(path)));
  const board = sum(files.filter(({ path }) => /^board\.js|element|player/.test(path)));
  return { files, first: sum(files.filter(({ isFirst }) => isFirst)), reader, board, total: sum(files) };
}
