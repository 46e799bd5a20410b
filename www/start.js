// Starts the page's WebAssembly, or says that it cannot.

try {
  /** @type {{ default: () => Promise<unknown> }} */
  const page = await import(new URL("page.js", import.meta.url).href);
  await page.default();
} catch (error) {
  const failure = document.getElementById("failure");
  failure?.setAttribute("role", "alert");
  failure?.removeAttribute("hidden");
  throw error;
}

export {};
