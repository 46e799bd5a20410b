// Completes pkg/, after wasm-bindgen has written the bindings, wasm-opt the binaries, and Trunk the site.

import { execFileSync } from "node:child_process";
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";

const metadata = execFileSync("cargo", ["metadata", "--no-deps", "--format-version=1"], { encoding: "utf8" });
/** @type {{ name: string, version: string, description: string, license: string }[]} */
const crates = JSON.parse(metadata).packages;
const crate = crates.find(({ name }) => name === "shima-wasm");
if (!crate) throw new Error("the workspace has no shima-wasm");

const entry = { types: "./shima.d.ts", development: "./development.js", default: "./shima.js" };
const board = { types: "./board.d.ts", development: "./board-development.js", default: "./board.js" };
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
    "./picture": { types: "./picture.d.ts", development: "./picture-development.js", default: "./picture.js" },
    "./board": board,
    "./board.js": board,
    "./picture_bg.wasm": "./picture_bg.wasm",
    "./package.json": "./package.json",
  },
  // The bindings' types are no part of the API. They serve to check the scripts in crates/wasm/js.
  files: ["*.js", "*.wasm", "shima.d.ts", "picture.d.ts", "board.d.ts"],
  engines: { node: ">=20" },
};
writeFileSync("pkg/package.json", `${JSON.stringify(manifest, null, 2)}\n`);

for (const name of readdirSync("crates/wasm/js").filter((name) => name.endsWith(".js"))) copyFileSync(`crates/wasm/js/${name}`, `pkg/${name}`);
writeFileSync("pkg/picture.d.ts", readFileSync("crates/wasm/js/picture-types.d.ts", "utf8").replace("./types.js", "./shima.js"));
copyFileSync("crates/wasm/js/types.d.ts", "pkg/shima.d.ts");
copyFileSync("crates/wasm/README.md", "pkg/README.md");
copyFileSync("LICENSE", "pkg/LICENSE");

// The board is the site's own, file for file.
const build = `dist/${readdirSync("dist").find((name) => name.startsWith("app-"))}`;
for (const name of readdirSync(build).filter((name) => /^(element|player|page|rest|worker(_bg)?\.)/.test(name))) copyFileSync(`${build}/${name}`, `pkg/${name}`);
writeFileSync("pkg/board.js", 'export * from "./element.js";\n');
writeFileSync("pkg/board.d.ts", readFileSync("www/element/element-types.d.ts", "utf8").replace("./types.js", "./shima.js"));

for (const file of [...readdirSync("pkg").filter((name) => name.endsWith("_bg.wasm") && !name.includes("bindings")), "worker.js"]) {
  writeFileSync(`pkg/${file.split(".")[0]}.base64.js`, `export default "${readFileSync(`pkg/${file}`, "base64")}";\n`);
}
for (const name of readdirSync("pkg").filter((name) => name.includes("bindings_bg"))) rmSync(`pkg/${name}`);
