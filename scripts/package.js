// Completes pkg/, after wasm-bindgen has written the code and its types.

import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";

const metadata = execFileSync("cargo", ["metadata", "--no-deps", "--format-version=1"], { encoding: "utf8" });
/** @type {{ name: string, version: string, description: string, license: string }[]} */
const crates = JSON.parse(metadata).packages;
const crate = crates.find(({ name }) => name === "shima-wasm");
if (!crate) throw new Error("the workspace has no shima-wasm");

const manifest = {
  name: "shima",
  version: crate.version,
  description: crate.description,
  license: crate.license,
  keywords: ["hashi", "hashiwokakero", "nurikabe", "puzzle", "solver", "webassembly"],
  type: "module",
  main: "./shima.js",
  types: "./shima.d.ts",
  exports: {
    ".": { types: "./shima.d.ts", default: "./shima.js" },
    "./shima.js": { types: "./shima.d.ts", default: "./shima.js" },
    "./shima_bg.wasm": "./shima_bg.wasm",
    "./package.json": "./package.json",
  },
  engines: { node: ">=20" },
};
writeFileSync("pkg/package.json", `${JSON.stringify(manifest, null, 2)}\n`);

// wasm-bindgen lists the module's raw exports, with `any` for their arguments. They are no part of the API.
const RAW_EXPORTS = /^export interface InitOutput \{[^]*?^\}/m;
const memoryAlone = "export interface InitOutput {\n  readonly memory: WebAssembly.Memory;\n}";
writeFileSync("pkg/shima.d.ts", readFileSync("pkg/shima.d.ts", "utf8").replace(RAW_EXPORTS, memoryAlone));
rmSync("pkg/shima_bg.wasm.d.ts", { force: true });

copyFileSync("LICENSE", "pkg/LICENSE");
if (existsSync("crates/wasm/README.md")) copyFileSync("crates/wasm/README.md", "pkg/README.md");
