// Getting at a WebAssembly binary that lies beside the package's scripts.

/**
 * What wasm-bindgen can load it from.
 * @param {URL} url
 * @returns {URL | Promise<BufferSource>}
 */
export function loadable(url) {
  if (url.protocol !== "file:" || !globalThis.process?.versions?.node) return url;
  // Node's fetch reads no files. The name is in a variable so that bundlers leave it alone.
  const files = "node:fs/promises";
  return import(/* @vite-ignore */ /* webpackIgnore: true */ files).then(({ readFile }) => readFile(url));
}

/**
 * A binary that comes as a script. Vite 7's development server moves a package's scripts away from its other files.
 * @param {Promise<{ default: string }>} script
 */
export async function embedded(script) {
  return Uint8Array.from(atob((await script).default), (byte) => byte.charCodeAt(0));
}
