// Loads the WebAssembly that all the boards of a page share.

/**
 * Where each file lies. Bundlers look for these very expressions, and the entry for development replaces them.
 * @type {Record<"player" | "page" | "rest" | "worker" | "workerScript", () => URL | Promise<URL>>}
 */
export const files = {
  player: () => new URL("player_bg.wasm", import.meta.url),
  page: () => new URL("page_bg.wasm", import.meta.url),
  rest: () => new URL("rest_bg.wasm", import.meta.url),
  worker: () => new URL("worker_bg.wasm", import.meta.url),
  workerScript: () => new URL("worker.js", import.meta.url),
};

const SCRIPTS = { player: () => import("./player.js"), page: () => import("./page.js") };

/** @type {Partial<Record<"player" | "page", Promise<typeof import("./player.js")>>>} */
const modules = {};
let needsPage = false;

/**
 * The small module can only be played. If any board shows Logic or Search, the page's own serves them all.
 * @param {boolean} isWatched
 */
export async function loadModule(isWatched) {
  needsPage ||= isWatched;
  // Every board that is in the page by now gets its say first.
  await new Promise((resolve) => setTimeout(resolve));
  const name = isWatched || (needsPage && !modules.player) ? "page" : "player";
  return (modules[name] ??= load(name).catch((error) => {
    // The next board tries again.
    delete modules[name];
    throw error;
  }));
}

/** @param {"player" | "page"} name */
async function load(name) {
  const get = async (/** @type {keyof typeof files} */ file) => fetch(await files[file]());
  // The page's module comes in two parts.
  const [module, binary, rest] = await Promise.all([SCRIPTS[name](), get(name), name === "page" && get("rest")]);
  const primary = /** @type {WebAssembly.Exports} */ (await module.default({ module_or_path: binary }));
  if (rest) await WebAssembly.instantiate(await rest.arrayBuffer(), { primary });
  return module;
}
