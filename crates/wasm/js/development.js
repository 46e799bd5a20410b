// The entry under a bundler's development server.

import { embedded } from "./binary.js";
import init from "./shima.js";

export * from "./shima.js";

/** @type {typeof init} */
export default (source) => init(source ?? { module_or_path: embedded(import("./shima_bg.base64.js")) });
