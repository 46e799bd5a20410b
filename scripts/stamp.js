// Trunk's last step. It names the build after its contents, moves the code and styles into a folder of that name, so
// that no cache can mix two builds, and gives the service worker the hash of every file.
//
// It imports no package, so that `trunk build` works before `npm ci`.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, sep } from "node:path";

import { compact, elementStyles } from "./styles.js";

/** What keeps its address from build to build. */
const STAYS = /^(index\.html|embed\.html|board\.js|sw\.js|manifest\.webmanifest|icon.*)$/;
/** What the app does not need offline, or what the service worker treats apart. */
const NOT_STORED = /^(index\.html|sw\.js|board\.js)$|(^|\/)(embed|element|player)[^/]*$/;
const STYLESHEET = /<link rel="stylesheet" href="([^"]+)"[^>]*>/g;
/** An address of code or styles, and its file's name. */
const CODE_ADDRESS = /(?<=(?:href|src)=")(?:[^"]*\/)?([^"/]+\.(?:css|js|wasm))(?=")/g;

/** @param {string | Buffer} data */
const sha256 = (data) => createHash("sha256").update(data).digest("hex");

/** The hash of each file, by its path in an address. */
function hashes() {
  const paths = readdirSync(".", { recursive: true, encoding: "utf8" }).filter((path) => statSync(path).isFile());
  return Object.fromEntries(paths.sort().map((path) => [path.replaceAll(sep, "/"), sha256(readFileSync(path))]));
}

/**
 * Changes a file, which must hold what is to be changed.
 * @param {string} file
 * @param {string | RegExp} pattern
 * @param {(found: string, ...groups: string[]) => string} replace
 */
function rewrite(file, pattern, replace) {
  const before = readFileSync(file, "utf8");
  const after = before.replace(pattern, replace);
  if (after === before) throw new Error(`${file} has no ${pattern}`);
  writeFileSync(file, after);
}

/** One stylesheet, so that the first board waits for one round of requests. */
function joinStylesheets() {
  let styles = "";
  rewrite("index.html", STYLESHEET, (_, address) => {
    styles += readFileSync(basename(address), "utf8");
    rmSync(basename(address));
    return "";
  });
  writeFileSync("styles.css", compact(styles));
  rewrite("index.html", /\s*<\/head>/, () => '\n    <link rel="stylesheet" href="styles.css" />\n  </head>');
}

/** @param {string} build */
function moveCodeInto(build) {
  const names = readdirSync(".").filter((name) => !STAYS.test(name));
  mkdirSync(build);
  for (const name of names) renameSync(name, `${build}/${name}`);
  for (const page of ["index.html", "embed.html"]) {
    rewrite(page, CODE_ADDRESS, (address, name) => `${address.slice(0, -name.length)}${build}/${name}`);
  }
  // Other sites' pages name this one file.
  writeFileSync("board.js", `export * from "./${build}/element.js";\n`);
  rewrite("index.html", /(?<=name="build" content=")[^"]*/, () => `${build}/`);
}

/** @param {string} build */
function tellServiceWorker(build) {
  const files = Object.entries(hashes()).filter(([path]) => !NOT_STORED.test(path));
  rewrite("sw.js", /^const BUILD = .*/m, () => `const BUILD = "${build}";`);
  rewrite("sw.js", /^const FILES = .*/m, () => `const FILES = ${JSON.stringify(Object.fromEntries(files))};`);
}

const site = process.argv[2] ?? process.env.TRUNK_STAGING_DIR;
if (!site) throw new Error("usage: node scripts/stamp.js SITE");
process.chdir(site);

joinStylesheets();
writeFileSync("element-styles.js", elementStyles());
const readerBytes = statSync("picture_bg.wasm").size;
writeFileSync("reader.js", readFileSync("reader.js", "utf8").replace(/^const BYTES = .*/m, `const BYTES = ${readerBytes};`));
// What is left of Trunk's own tags.
writeFileSync("index.html", readFileSync("index.html", "utf8").replace(/<link data-trunk[^>]*>/g, "").replace(/^\s*\n/gm, ""));
const build = `app-${sha256(JSON.stringify(hashes())).slice(0, 12)}`;
moveCodeInto(build);
tellServiceWorker(build);
