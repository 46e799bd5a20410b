// Starts the worker's WebAssembly. A failure becomes the worker's `error` event, which the page reports.

/* global wasm_bindgen */
importScripts("worker.js");
// @ts-expect-error: worker.js, which the build writes, declares it.
wasm_bindgen({ module_or_path: "worker_bg.wasm" }).catch(reportError);
