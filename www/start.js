// Starts the page's WebAssembly, and says so if it cannot start or go on.

function fail() {
  const failure = document.getElementById("failure");
  failure?.setAttribute("role", "alert");
  failure?.removeAttribute("hidden");
}

addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && fail());

try {
  /** @type {{ default: () => Promise<unknown> }} */
  const page = await import(new URL("page.js", import.meta.url).href);
  await page.default();
} catch (error) {
  fail();
  throw error;
}

export {};
