// <shima-board>: a board in any web page. element-types.d.ts describes it, and crates/web/src/embedded.rs is its other half.

import { ColorProbe } from "./element-colors.js";
import { loadModule } from "./element-files.js";
import { Solver } from "./element-solver.js";
import STYLES from "./element-styles.js";

/** @typedef {import("./element-types.js").BoardState} BoardState */

const USUAL_CONTROLS = "pens undo restart zoom status transport tree";
/** A change to one of these starts the board again. */
const CONTENT = ["puzzle", "mode", "remember"];
const LOOK = ["controls", "hints", "language", "theme"];
const VIEW = /(^|\/)(logic|search|classic|compare)([/&]|$)/;

/** @type {CSSStyleSheet | undefined} */
let sheet;
let boards = 0;

// A server that renders pages has no elements, and imports this all the same.
const Base = globalThis.HTMLElement ?? class {};

export class ShimaBoard extends Base {
  static observedAttributes = [...CONTENT, ...LOOK, "step"];

  #shadow = this.attachShadow({ mode: "open" });
  #root = document.createElement("div");
  #colors = new ColorProbe(() => this.#configure());
  #solver = new Solver((message) => this.#board?.hear(message));
  /** @type {import("./player.js").Embedded | undefined} */
  #board;
  /** @type {BoardState | undefined} */
  #state;
  #turn = 0;
  /** Ends the listeners outside the element, and a start that is still loading. */
  #life = new AbortController();
  /** The link to go on from, if the element is put back into a page. */
  #left = "";
  #isOutdated = true;
  /** @type {Promise<void>} */
  #ready = Promise.resolve();

  constructor() {
    super();
    if (!sheet) (sheet = new CSSStyleSheet()).replaceSync(STYLES);
    this.#shadow.adoptedStyleSheets = [sheet];
    this.#root.className = "root";
    this.#shadow.append(this.#root, this.#colors.element);
  }

  connectedCallback() {
    // A property that was set before this class was defined hides its accessor.
    for (const name of ShimaBoard.observedAttributes.filter((name) => Object.hasOwn(this, name))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    this.#settle();
  }

  disconnectedCallback() {
    this.#settle();
  }

  /**
   * @param {string} name
   * @param {string | null} old
   * @param {string | null} value
   */
  attributeChangedCallback(name, old, value) {
    if (name === "step") {
      this.#ready.then(() => this.#board?.order("show", wholeNumber(value) ?? 0), () => {});
    } else if (LOOK.includes(name)) {
      this.#configure();
    } else if (old !== value) {
      [this.#isOutdated, this.#left] = [true, ""];
      this.#settle();
    }
  }

  /** Starts or stops once the host's script has ended, so that a move, or several attributes, make one change. */
  #settle() {
    const before = this.#ready;
    this.#ready = Promise.resolve().then(() => {
      if (this.isConnected && !this.#isOutdated) return before;
      if (!this.#isOutdated && !this.remember) this.#left = this.#state?.link ?? this.#left;
      this.#stop();
      return this.isConnected ? this.#start() : undefined;
    });
    // The board says what went wrong, and fires `error`. Nobody has to wait for `ready`.
    this.#ready.catch(() => {});
  }

  #stop() {
    this.#life.abort();
    this.#board?.order("leave", 0);
    this.#board?.free();
    this.#solver.leave();
    [this.#board, this.#isOutdated] = [undefined, true];
    // The old root takes its listeners with it.
    const root = Object.assign(document.createElement("div"), { className: "root" });
    this.#root.replaceWith(root);
    this.#root = root;
  }

  async #start() {
    [this.#isOutdated, this.#state, this.#life] = [false, undefined, new AbortController()];
    const { signal } = this.#life;
    const [link, mode] = [this.#left || this.puzzle, (this.getAttribute("mode") ?? "").toLowerCase()];
    if (!link) return;
    try {
      const { embed } = await loadModule(mode !== "play" && (VIEW.test(mode) || VIEW.test(link)));
      if (signal.aborted) return;
      this.#board = embed({
        root: this.#root,
        link,
        mode,
        step: this.#left ? undefined : wholeNumber(this.getAttribute("step")),
        language: this.#language(),
        remember: this.remember,
        serial: boards++,
        report: (turn, state) => this.#report(turn, state),
        startWorker: () => this.#solver.start(),
        post: (message) => this.#solver.post(message),
      });
    } catch (cause) {
      if (!signal.aborted) this.#fail(cause);
      return;
    }
    prefersDark().addEventListener("change", () => this.#configure(), { signal });
    if (this.remember) addEventListener("storage", () => this.#board?.order("stored", 0), { signal });
    this.#configure();
  }

  /** @param {unknown} cause A sentence about the link, or whatever kept the module from loading. */
  #fail(cause) {
    const error = new Error(typeof cause === "string" ? cause : "Shima could not be loaded.", { cause });
    const note = Object.assign(document.createElement("p"), { className: "refusal", textContent: error.message });
    note.setAttribute("role", "alert");
    this.#root.replaceChildren(note);
    this.dispatchEvent(new ErrorEvent("error", { error, message: error.message }));
    throw error;
  }

  #language() {
    return this.getAttribute("language") ?? this.closest("[lang]")?.getAttribute("lang") ?? "";
  }

  #configure() {
    if (!this.#board) return;
    // A page with no dark look of its own is light whatever its reader prefers.
    const schemes = this.theme === "auto" ? getComputedStyle(this).colorScheme : this.theme;
    const isDark = schemes.includes("dark") && (!schemes.includes("light") || prefersDark().matches);
    this.#board.configure(this.#language(), isDark, `${this.controls} ${this.hints ? "hint" : ""}`, this.#colors.read());
  }

  /**
   * @param {number} turn It changes with each move or step.
   * @param {BoardState} state
   */
  #report(turn, state) {
    const [old, isNew] = [this.#state, turn !== this.#turn];
    [this.#state, this.#turn] = [state, turn];
    if (!old || !isNew) return;
    // Not from within WebAssembly, where a listener could neither remove the board nor call it.
    queueMicrotask(() => {
      const fire = (/** @type {string} */ name) => this.dispatchEvent(new CustomEvent(name, { detail: state, bubbles: true, composed: true }));
      fire("change");
      if (state.solved && !old.solved) fire("solved");
    });
  }

  get puzzle() { return this.getAttribute("puzzle") ?? ""; }
  set puzzle(link) { this.setAttribute("puzzle", link); }
  get mode() { return this.getAttribute("mode") ?? VIEW.exec(this.puzzle)?.[2] ?? "play"; }
  set mode(mode) { this.setAttribute("mode", mode); }
  get step() { return this.#state?.step ?? wholeNumber(this.getAttribute("step")) ?? 0; }
  set step(step) { this.setAttribute("step", String(step)); }
  get controls() { return this.getAttribute("controls") ?? USUAL_CONTROLS; }
  set controls(names) { this.setAttribute("controls", names); }
  get hints() { return this.hasAttribute("hints"); }
  set hints(on) { this.toggleAttribute("hints", Boolean(on)); }
  get remember() { return this.hasAttribute("remember"); }
  set remember(on) { this.toggleAttribute("remember", Boolean(on)); }
  get language() { return this.getAttribute("language") ?? ""; }
  set language(tag) { this.setAttribute("language", tag); }
  get theme() { return this.getAttribute("theme") ?? "auto"; }
  set theme(theme) { this.setAttribute("theme", theme); }

  get ready() { return this.#ready; }
  get link() { return this.#state?.link ?? this.puzzle; }
  get progress() { return this.#state?.progress ?? {}; }
  get solved() { return this.#state?.solved ?? false; }
  get canUndo() { return this.#state?.canUndo ?? false; }
  get canRedo() { return this.#state?.canRedo ?? false; }

  undo() { this.#board?.order("undo", 0); }
  redo() { this.#board?.order("redo", 0); }
  restart() { this.#board?.order("restart", 0); }
  hint() { this.#board?.order("hint", 0); }

  /** @param {FocusOptions} [options] */
  focus(options) {
    this.#shadow.querySelector("canvas")?.focus(options);
  }
}

/** @type {MediaQueryList | undefined} */
let darkQuery;
const prefersDark = () => (darkQuery ??= matchMedia("(prefers-color-scheme: dark)"));

/** @param {string | null} text */
function wholeNumber(text) {
  return /^\s*\d+\s*$/.test(text ?? "") ? Math.min(Number(text), 2 ** 32 - 1) : undefined;
}

// A page may have two copies of this script, from two snippets.
if (globalThis.customElements && !customElements.get("shima-board")) customElements.define("shima-board", ShimaBoard);
