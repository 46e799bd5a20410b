// Completes pkg/, after wasm-bindgen has written the bindings and wasm-opt the binary.

import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";

const metadata = execFileSync("cargo", ["metadata", "--no-deps", "--format-version=1"], { encoding: "utf8" });
/** @type {{ name: string, version: string, description: string, license: string }[]} */
const crates = JSON.parse(metadata).packages;
const crate = crates.find(({ name }) => name === "shima-wasm");
if (!crate) throw new Error("the workspace has no shima-wasm");

const entry = { types: "./shima.d.ts", development: "./development.js", default: "./shima.js" };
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
    ".": entry,
    "./shima.js": entry,
    "./shima_bg.wasm": "./shima_bg.wasm",
    "./package.json": "./package.json",
  },
  // The bindings' types are no part of the API. They serve to check the scripts in crates/wasm/js.
  files: ["*.js", "*.wasm", "shima.d.ts"],
  engines: { node: ">=20" },
};
writeFileSync("pkg/package.json", `${JSON.stringify(manifest, null, 2)}\n`);

for (const name of ["shima.js", "options.js", "development.js"]) copyFileSync(`crates/wasm/js/${name}`, `pkg/${name}`);
copyFileSync("crates/wasm/js/types.d.ts", "pkg/shima.d.ts");
copyFileSync("crates/wasm/README.md", "pkg/README.md");
copyFileSync("LICENSE", "pkg/LICENSE");

const base64 = readFileSync("pkg/shima_bg.wasm", "base64");
writeFileSync("pkg/shima_bg.base64.js", `export default "${base64}";\n`);
for (const name of ["bindings_bg.wasm", "bindings_bg.wasm.d.ts"]) rmSync(`pkg/${name}`);
