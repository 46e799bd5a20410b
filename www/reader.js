// The picture reader's worker. It takes one request. It says how much of the reader has been fetched, and then answers:
// with the reading and the straightened picture, or with neither if the file cannot be decoded.

/* global wasm_bindgen */
importScripts("picture.js");

// scripts/stamp.js fills this in. A host that compresses the file gives another length than the stream has.
const BYTES = 1;

/** @typedef {{ bytes: Uint8Array, rgba: Uint8Array, width: number, height: number }} Answer */
/** @typedef {(width: number, height: number, rgba: Uint8Array, options: Uint8Array) => Answer} Read */
/** @type {((source: { module_or_path: Response }) => Promise<unknown>) & { answer: Read }} */
// @ts-expect-error: the script above, which the build writes, declares it.
const reader = wasm_bindgen;

/** @typedef {{ file: Blob, width: number, height: number, options: Uint8Array }} Request */

addEventListener("message", ({ data }) => serve(data).catch(reportError));

/** @param {Request} request */
async function serve(request) {
  const [pixels] = await Promise.all([decode(request).catch(() => undefined), load()]);
  if (!pixels) return postMessage({});
  const { bytes, rgba, width, height } = reader.answer(pixels.width, pixels.height, new Uint8Array(pixels.data.buffer), request.options);
  postMessage({ answer: bytes, straightened: width ? await encode(new ImageData(new Uint8ClampedArray(rgba), width, height)) : undefined });
}

async function load() {
  const response = await fetch("picture_bg.wasm");
  const chunks = response.ok && response.clone().body?.getReader();
  if (!chunks) throw new Error(`the reader's WebAssembly could not be fetched: ${response.status}`);
  const count = async () => {
    for (let bytes = 0, chunk; (chunk = (await chunks.read()).value); ) {
      bytes += chunk.length;
      postMessage({ fetched: Math.min(bytes / BYTES, 0.99) });
    }
  };
  await Promise.all([count(), reader({ module_or_path: response })]);
  postMessage({ fetched: 1 });
}

/**
 * The picture upright, at the size that is asked for, and on white where it is clear.
 * @param {Request} request
 */
async function decode({ file, width, height }) {
  const [bitmap, context] = [await createImageBitmap(file), contextOf(width, height)];
  context.fillStyle = "white";
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = "medium";
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return context.getImageData(0, 0, width, height);
}

/** @param {ImageData} pixels */
function encode(pixels) {
  const context = contextOf(pixels.width, pixels.height);
  context.putImageData(pixels, 0, 0);
  return context.canvas.convertToBlob({ type: "image/jpeg", quality: 0.92 });
}

/**
 * @param {number} width
 * @param {number} height
 */
function contextOf(width, height) {
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("there is no canvas");
  return context;
}
