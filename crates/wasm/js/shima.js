// The package's entry. It lets into WebAssembly only calls that cannot throw there. types.d.ts describes it.

import { loadable } from "./binary.js";
import initBindings, * as bindings from "./bindings.js";
import { copyOptions, copyPuzzle, failure } from "./options.js";

/** @type {import("./types.js").InitOutput | undefined} */
let output;

/** The binary beside this file. Bundlers look for this very expression. */
const ownBinary = () => loadable(new URL("shima_bg.wasm", import.meta.url));

/** @type {typeof import("./types.js").default} */
export default async function init(source) {
  const isMissing = !source || (Object.getPrototypeOf(source) === Object.prototype && !Reflect.get(Object(source), "module_or_path"));
  return (output ??= await initBindings(isMissing ? { module_or_path: ownBinary() } : source));
}

/** @type {typeof import("./types.js").initSync} */
export function initSync(source) {
  return (output ??= bindings.initSync(source));
}

function loaded() {
  if (!output) throw failure("syntax", "Shima is not loaded yet: await init() first");
  return bindings;
}

/** @type {typeof import("./types.js").parse} */
export function parse(text, options) {
  return loaded().parse(copyPuzzle(text), copyOptions(options, []));
}

/** @type {typeof import("./types.js").solve} */
export function solve(puzzle, options) {
  return loaded().solve(copyPuzzle(puzzle), copyOptions(options, ["timeout", "first", "strategy"]));
}

/** @type {typeof import("./types.js").hint} */
export function hint(puzzle, options) {
  return loaded().hint(copyPuzzle(puzzle), copyOptions(options, ["progress", "near", "timeout"]));
}

/** @type {typeof import("./types.js").check} */
export function check(puzzle, options) {
  return loaded().check(copyPuzzle(puzzle), copyOptions(options, ["progress", "answer"]));
}

/** @type {typeof import("./types.js").assess} */
export function assess(puzzle, options) {
  return loaded().assess(copyPuzzle(puzzle), copyOptions(options, ["timeout"]));
}

/** @type {typeof import("./types.js").svg} */
export function svg(puzzle, options) {
  return loaded().svg(copyPuzzle(puzzle), copyOptions(options, ["progress", "steps", "theme"]));
}

/** @param {import("./types.js").GenerateOptions | import("./types.js").DesignOptions} options */
export function generate(options) {
  const names = ["width", "height", "level", "seed", "symmetry", "count", "timeout", "pattern", "answer", "numbers"];
  return loaded().generate(copyOptions(options, names));
}

/** Where a Stepper keeps its WebAssembly half. A private field would fail behind a proxy, such as Vue's. */
const HALF = Symbol("stepper");

/** @param {Stepper | undefined} stepper */
function halfOf(stepper) {
  const half = stepper?.[HALF];
  if (!half) throw failure("syntax", "this Stepper has been freed, or it is not a Stepper");
  return half;
}

export class Stepper {
  /** @type {bindings.Stepper | undefined} */
  [HALF];

  /**
   * @param {import("./types.js").Puzzle} puzzle
   * @param {import("./types.js").StepperOptions} [options]
   */
  constructor(puzzle, options) {
    const names = ["mode", "progress", "fromMarks", "timeout", "without", "propagation", "connectivity", "mostConstrained"];
    this[HALF] = new (loaded().Stepper)(copyPuzzle(puzzle), copyOptions(options, names));
  }

  step() {
    return halfOf(this).step();
  }

  *[Symbol.iterator]() {
    for (let step; (step = this.step()); ) yield step;
  }

  result() {
    return halfOf(this).result();
  }

  free() {
    const half = halfOf(this);
    this[HALF] = undefined;
    half.free();
  }

  /** The end of a `using` block, which may follow `free`. */
  [Symbol.dispose ?? Symbol.for("Symbol.dispose")]() {
    if (this[HALF]) this.free();
  }
}
