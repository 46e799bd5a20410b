// The one worker of a page's boards. It starts when the first asks for it, and ends when the last has left.
//
// Every board hears all that it says, and knows its own jobs by their numbers.

import { files } from "./element-files.js";

/** @type {Set<Solver>} */
const users = new Set();
/** @type {{ worker?: Worker, greeting?: Uint8Array } | undefined} */
let shared;

/** One board's use of the worker. */
export class Solver {
  /** @param {(message: Uint8Array | undefined) => void} hear It gets nothing if the worker has failed. */
  constructor(hear) {
    this.hear = hear;
    this.isGreeted = false;
  }

  start() {
    // A board that asks a second time has found the worker dead.
    if (users.delete(this)) fail();
    users.add(this);
    this.isGreeted = false;
    const own = (shared ??= launch());
    queueMicrotask(() => own === shared && greet());
  }

  /** @param {Uint8Array} message */
  post(message) {
    shared?.worker?.postMessage(message);
  }

  leave() {
    if (users.delete(this) && !users.size) end();
  }
}

function launch() {
  /** @type {NonNullable<typeof shared>} */
  const own = {};
  const run = async () => {
    const [script, binary] = (await Promise.all([files.workerScript(), files.worker()])).map((url) => JSON.stringify(url));
    if (own !== shared) return;
    // A worker's script must be of the page's own origin, and may then load from any other.
    const source = `importScripts(${script}); wasm_bindgen({ module_or_path: ${binary} }).catch(reportError);`;
    const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    own.worker = new Worker(address);
    own.worker.onmessage = ({ data }) => {
      if (own.greeting) return [...users].forEach((user) => user.isGreeted && user.hear(data));
      URL.revokeObjectURL(address);
      own.greeting = data;
      greet();
    };
    own.worker.onerror = (event) => {
      // The boards say so themselves.
      event.preventDefault();
      if (own === shared) fail();
    };
  };
  run().catch(() => own === shared && fail());
  return own;
}

/** The worker greets once, and a board that comes later gets the same words. */
function greet() {
  for (const user of users) {
    if (!shared?.greeting || user.isGreeted) continue;
    user.isGreeted = true;
    user.hear(shared.greeting);
  }
}

function end() {
  if (shared?.worker) shared.worker.onmessage = null;
  shared?.worker?.terminate();
  shared = undefined;
}

function fail() {
  const bereft = [...users];
  users.clear();
  end();
  queueMicrotask(() => bereft.forEach((user) => user.hear(undefined)));
}
