// What a visitor downloads.

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";

/** The most that the site's HTML, CSS, JavaScript and WebAssembly may total, in gzipped bytes. */
export const SIZE_LIMIT = 500_000;

/**
 * The size of each such file, gzipped at the default level as a host would, and their total.
 * @param {string} site
 */
export function measureSize(site) {
  const paths = readdirSync(site, { recursive: true, encoding: "utf8" }).filter((path) => /\.(html|css|js|wasm)$/.test(path));
  const files = paths.map((path) => {
    const body = readFileSync(join(site, path));
    return { name: basename(path), bytes: body.length, gzipped: gzipSync(body).length };
  });
  return { files, total: files.reduce((sum, { gzipped }) => sum + gzipped, 0) };
}
