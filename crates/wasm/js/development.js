// The entry under a bundler's development server. Vite 7's moves a package's scripts away from its other files, so
// here the binary comes as a script too.

import init from "./shima.js";

export * from "./shima.js";

async function embeddedBinary() {
  const { default: base64 } = await import("./shima_bg.base64.js");
  return Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
}

/** @type {typeof init} */
export default (source) => init(source ?? { module_or_path: embeddedBinary() });
