// The entry "shima/picture". picture-types.d.ts describes it.

import { loadable } from "./binary.js";
import { copyOptions, failure } from "./options.js";
import init, { read_file, read_pixels } from "./picture-bindings.js";

/** More bytes than any picture within the limit has, as a file or as pixels. */
const MOST_BYTES = 200 * 2 ** 20;

/** @type {Promise<unknown> | undefined} */
let loading;

/** @param {import("./picture-types.js").PictureOptions["wasm"]} source */
async function load(source) {
  // Bundlers look for this very expression.
  loading ??= init({ module_or_path: source ?? loadable(new URL("picture_bg.wasm", import.meta.url)) });
  await loading.catch((error) => {
    loading = undefined;
    throw error;
  });
}

/** @param {unknown} data */
async function bytesOf(data) {
  const size = data instanceof Blob ? data.size : data instanceof ArrayBuffer || ArrayBuffer.isView(data) ? data.byteLength : -1;
  if (size < 0) throw failure("syntax", "the picture must be a Blob, the bytes of a file, or ImageData");
  if (size > MOST_BYTES) throw failure("picture-too-large", `the picture has more than ${MOST_BYTES} bytes`);
  if (ArrayBuffer.isView(data)) return new Uint8Array(data.buffer, data.byteOffset, size);
  return new Uint8Array(data instanceof Blob ? await data.arrayBuffer() : /** @type {ArrayBuffer} */ (data));
}

/** @type {typeof import("./picture-types.js").readPicture} */
export async function readPicture(picture, options) {
  const copy = JSON.stringify(copyOptions(options, ["corners"]));
  const { data, width, height } = Object(picture);
  const bytes = await bytesOf(data ?? picture);
  await load(options?.wasm);
  const reply = JSON.parse(data ? read_pixels(Number(width), Number(height), bytes, copy) : read_file(bytes, copy));
  if (reply.code) throw failure(reply.code, reply.message);
  return reply;
}
