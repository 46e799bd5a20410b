// Finds installed programs.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/**
 * The path of the first of these that is on the `PATH`, or else of the first of these macOS applications.
 * @param {string[]} names
 * @param {string[]} [applications]
 */
export function findProgram(names, applications = []) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [...onPath, ...applications.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`)].find(existsSync);
}
