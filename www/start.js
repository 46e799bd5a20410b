// Starts the page's WebAssembly, and says so if it cannot start or go on.

import { holdBuild, keepOffline, takeShared } from "./offline.js";

/** The time between two tries at fetching, in milliseconds. */
const RETRY = 3000;

let isStarted = false;

function fail() {
  document.getElementById("failure")?.setAttribute("role", "alert");
}

addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && fail());

/**
 * Adds the rest of the page's code to what the first board needs; scripts/split.js has parted the two. Once there is
 * a board, it tries until it succeeds.
 * @param {WebAssembly.Exports} primary
 */
async function loadRest(primary) {
  for (;;) {
    const file = fetch(new URL("rest_bg.wasm", import.meta.url));
    const bytes = await file.then((found) => (found.ok ? found.arrayBuffer() : undefined)).catch(() => undefined);
    if (bytes) return WebAssembly.instantiate(bytes, { primary });
    if (!isStarted) throw new Error("the rest of the page could not be fetched");
    dispatchEvent(new Event("restmissing"));
    await new Promise((resolve) => setTimeout(resolve, RETRY));
  }
}

holdBuild();
const shared = takeShared().catch(() => undefined);
try {
  /** @type {{ default: () => Promise<WebAssembly.Exports>, start: () => void, starts_in_play: () => boolean }} */
  const page = await import(new URL("page.js", import.meta.url).href);
  const primary = await page.default();
  const early = page.starts_in_play() ? undefined : await loadRest(primary);
  page.start();
  isStarted = true;
  shared.then((detail) => detail && dispatchEvent(new CustomEvent("shared", { detail })));
  await (early ?? loadRest(primary));
  dispatchEvent(new Event("restloaded"));
} catch (error) {
  fail();
  throw error;
} finally {
  // Only now, so that its downloads do not hold up the first board.
  keepOffline();
}
