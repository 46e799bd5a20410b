// The entry "shima/picture" under a bundler's development server.

import { embedded } from "./binary.js";
import { readPicture as read } from "./picture.js";

/** @type {Promise<BufferSource> | undefined} */
let binary;

/** @type {typeof read} */
export function readPicture(picture, options) {
  return read(picture, { ...options, wasm: options?.wasm ?? (binary ??= embedded(import("./picture_bg.base64.js"))) });
}
