// Copies a call's options into plain data, before WebAssembly sees them.
//
// An exception that passes through WebAssembly does not unwind its stack, and enough of them break the module. So the
// caller's getters, proxies and iterators must all run here. Whether a value makes sense is for options.rs to say.

/** More items than any board has places, so that an endless iterator is refused. */
const LONGEST_LIST = 1_000_000;

/** @typedef {(value: unknown) => unknown} Copy */

/**
 * @param {import("./types.js").ShimaError["code"] | import("./picture-types.js").PictureError["code"]} code
 * @param {string} message
 * @param {ErrorOptions} [options]
 */
export function failure(code, message, options) {
  return Object.assign(new Error(message, options), { code });
}

/** A value of the wrong shape, as opposed to an exception of the caller's. */
class Misshapen {
  #reason;

  /** @param {string} reason */
  constructor(reason) {
    this.#reason = reason;
  }

  /**
   * Unlike `instanceof`, this runs none of the caller's code, whatever was thrown.
   * @param {unknown} thrown
   */
  static reason(thrown) {
    return isObject(thrown) && #reason in thrown ? thrown.#reason : undefined;
  }
}

/**
 * @param {unknown} value
 * @returns {value is Record<PropertyKey, unknown>}
 */
const isObject = (value) => Object(value) === value;

/** @type {Copy} */
function single(value) {
  if (isObject(value)) throw new Misshapen("expected a single value, not an object or a list");
  return value;
}

/**
 * @param {Copy} copyItem
 * @returns {Copy}
 */
const list = (copyItem) => (value) => {
  if (!isObject(value)) return value;
  if (!(Symbol.iterator in value)) throw new Misshapen("expected a list");
  const items = [];
  for (const item of /** @type {Iterable<unknown>} */ (/** @type {object} */ (value))) {
    if (items.push(copyItem(item)) > LONGEST_LIST) throw new Misshapen(`a list has more than ${LONGEST_LIST} items`);
  }
  return items;
};

/**
 * @param {Record<string, Copy>} fields
 * @returns {Copy}
 */
const record = (fields) => (value) => {
  if (!isObject(value)) return value;
  if (Array.isArray(value) || typeof value === "function") throw new Misshapen(`expected an object with ${Object.keys(fields).join(", ")}`);
  const copies = Object.entries(fields).map(([name, copy]) => [name, copy(value[name])]);
  return Object.fromEntries(copies.filter(([, copy]) => copy !== undefined));
};

const cell = list(single);
const bridge = record({ from: cell, to: cell, count: single });
const progress = record({ bridges: list(bridge), shaded: list(cell), dots: list(cell) });
const solved = record({ link: single, solutions: list(progress), bridges: list(bridge), shaded: list(cell) });
/** @type {Copy} */
const answer = (value) => (isObject(value) ? JSON.stringify(solved(value)) : value);

const mark = record({ cell, shaded: single, from: cell, to: cell, min: single, max: single });
const steps = list(record({ premises: list(cell), sets: list(mark) }));
const clues = list(record({ cell, value: single }));
const plain = record({ kind: single, width: single, height: single, clues, progress, title: single, author: single });

/** @param {unknown} puzzle Its text, or plain data. */
export function copyPuzzle(puzzle) {
  return attempt("the puzzle must be a string or plain data", () => plain(puzzle));
}

/** The options that are not single values. */
const SHAPES = new Map(
  Object.entries({ progress, answer, steps, pattern: plain, near: cell, numbers: list(single), without: list(single), corners: list(list(single)) }),
);

/**
 * The named options, with `kind` and `language`, which every call takes. Any other is not looked at.
 * @param {unknown} options
 * @param {string[]} names
 */
export function copyOptions(options, names) {
  if (options === undefined || options === null) return {};
  const isRecord = attempt("the options", () => typeof options === "object" && !Array.isArray(options));
  if (!isRecord) throw failure("syntax", "the options must be an object");
  const copy = (/** @type {string} */ name) => (SHAPES.get(name) ?? single)(Reflect.get(options, name));
  return Object.fromEntries(["kind", "language", ...names].map((name) => [name, attempt(`option "${name}"`, () => copy(name))]));
}

/**
 * @param {string} subject
 * @param {() => unknown} read
 */
function attempt(subject, read) {
  try {
    return read();
  } catch (cause) {
    const reason = Misshapen.reason(cause);
    throw reason ? failure("syntax", `${subject}: ${reason}`) : failure("syntax", `${subject}: it cannot be read`, { cause });
  }
}
