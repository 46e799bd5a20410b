// An empty project, outside the checkout, that has installed the package as `npm pack` makes it.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const project = mkdtempSync(join(tmpdir(), "shima-package-"));
export const installed = join(project, "node_modules/shima");
after(() => rmSync(project, { recursive: true }));

export const run = (command, ...args) => execFileSync(command, args, { cwd: project, encoding: "utf8" }).trim();
export const write = (name, text) => writeFileSync(join(project, name), text);

write("package.json", JSON.stringify({ private: true, type: "module" }));
run("npm", "install", "--offline", "--no-audit", `./${run("npm", "pack", "--silent", join(root, "pkg"))}`);
