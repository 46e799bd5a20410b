// Starts the page's WebAssembly, and says so if it cannot start or go on.

import { holdBuild, keepOffline, takeShared } from "./offline.js";

function fail() {
  document.getElementById("failure")?.setAttribute("role", "alert");
}

addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && fail());

holdBuild();
const shared = takeShared().catch(() => undefined);
try {
  /** @type {{ default: () => Promise<unknown>, start: () => void }} */
  const page = await import(new URL("page.js", import.meta.url).href);
  await page.default();
  page.start();
  shared.then((detail) => detail && dispatchEvent(new CustomEvent("shared", { detail })));
} catch (error) {
  fail();
  throw error;
} finally {
  // Only now, so that its downloads do not hold up the first board.
  keepOffline();
}
