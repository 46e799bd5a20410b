// The board's entry under a bundler's development server.

import { embedded } from "./binary.js";
import { files } from "./element-files.js";

export * from "./element.js";

/**
 * @param {() => Promise<{ default: string }>} script
 * @param {string} type
 */
function asAddress(script, type) {
  /** @type {Promise<URL> | undefined} */
  let address;
  return () => (address ??= embedded(script()).then((bytes) => new URL(URL.createObjectURL(new Blob([bytes], { type })))));
}

// No board looks for a file before every script has run.
files.player = asAddress(() => import("./player_bg.base64.js"), "application/wasm");
files.page = asAddress(() => import("./page_bg.base64.js"), "application/wasm");
files.rest = asAddress(() => import("./rest_bg.base64.js"), "application/wasm");
files.worker = asAddress(() => import("./worker_bg.base64.js"), "application/wasm");
files.workerScript = asAddress(() => import("./worker.base64.js"), "text/javascript");
