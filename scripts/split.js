// Optimises the page's WebAssembly, and parts it in two: what Play needs, which the first board waits for, and the rest.
//
// crates/app/src/root/loading.rs sees to it that nothing in the rest is called before it has come.

import { execFileSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const FEATURES =
  "backup|book|books|calendar|clues|coach|course|drafts|edit|manual|new|open|recent|review|settings|share|solve|transcribe|watch";
/** The functions at which the rest begins: the other features' own, and the root's ways into them. */
const LATER = new RegExp(`^<?shima_app::(${FEATURES}|root::later|root::dialog)::`);
/** Callers that serve every feature, and reach a later one only once it is in use. */
const SHARED = /^<?(shima_app::root|core|alloc|[A-Z])\b/;
/** The optimiser merges equal functions, so a small one may have a later feature's name and yet serve Play. */
const SMALL = 40;
const FEATURES_USED = ["bulk-memory", "multivalue", "mutable-globals", "nontrapping-float-to-int", "reference-types", "sign-ext"];

/**
 * @param {string} program
 * @param {string[]} options
 */
function binaryen(program, ...options) {
  const features = FEATURES_USED.map((feature) => `--enable-${feature}`);
  return execFileSync(program, [...features, ...options], { encoding: "utf8", maxBuffer: 1 << 28, stdio: ["ignore", "pipe", "inherit"] });
}

/**
 * The functions that can be reached only by way of a later one.
 * @param {string} file
 */
function laterFunctions(file) {
  const listing = binaryen("wasm-opt", file, "--quiet", "--nm", "--print-call-graph");
  const sizes = new Map([...listing.matchAll(/^ {4}(\S+) : (\d+)$/gm)].map(([, name, size]) => [name, Number(size)]));
  /** @type {Map<string, string[]>} */
  const callees = new Map([...sizes.keys()].map((name) => [name, []]));
  for (const [, caller, callee] of listing.matchAll(/^ {2}"(.+)" -> "(.+)"; \/\/ call$/gm)) callees.get(caller)?.push(callee);
  const isLater = (/** @type {string} */ name) => LATER.test(name) && Number(sizes.get(name)) > SMALL;

  // Whatever is exported, or called through the table, can be entered from outside the graph.
  const entries = [...listing.matchAll(/^ {2}"(.+)" \[style="filled(?:, rounded"|", fillcolor="gray")/gm)].map(([, name]) => name);
  const early = new Set(entries.filter((name) => !isLater(name)));
  for (const caller of early) {
    const isGate = SHARED.test(caller) || LATER.test(caller);
    for (const callee of callees.get(caller) ?? []) if (!(isGate && isLater(callee))) early.add(callee);
  }
  const later = [...sizes.keys()].filter((name) => !early.has(name));
  if (!early.size || !later.length) throw new Error(`${file} could not be parted: are its functions' names kept?`);
  return later;
}

const site = process.env.TRUNK_STAGING_DIR;
if (!site) throw new Error("scripts/split.js runs as a hook of Trunk");
const [page, rest, whole, list] = ["page_bg.wasm", "rest_bg.wasm", "whole.wasm", "later.txt"].map((name) => join(site, name));

// Inlining a function into its one caller would carry the rest into the root.
binaryen("wasm-opt", page, "-g", "--one-caller-inline-max-function-size=15", "--low-memory-unused", "-Oz", "--reorder-functions-by-name", "-o", whole);
writeFileSync(list, laterFunctions(whole).join("\n"));
binaryen("wasm-split", whole, `--split-funcs=@${list}`, "--no-placeholders", "--import-namespace=primary", "-o1", page, "-o2", rest);
for (const file of [whole, list]) rmSync(file);
