/** `[row, column]`, counted from 0. */
export type Cell = [row: number, column: number];
export type Kind = "hashi" | "nurikabe";
export type Language = "en" | "zh" | "ja";

/** What every function throws on bad input. Only `generate` throws `"timeout"`. */
export interface ShimaError extends Error {
  code: "syntax" | "too-large" | "unsupported" | "ambiguous" | "timeout";
}

/** `from` is the upper or left island. */
export interface Bridge {
  from: Cell;
  to: Cell;
  count: number;
}

/** A solution: `bridges` for Hashi, `shaded` for Nurikabe. */
export type Solution = { bridges: Bridge[]; shaded?: undefined } | { shaded: Cell[]; bridges?: undefined };

/** A player's marks. One bridge means "at least one", and a count of 0 means "no bridge here". */
export interface Progress {
  bridges?: Bridge[];
  shaded?: Cell[];
  dots?: Cell[];
}

/** A Nurikabe cell's colour, or the bounds on the bridges between two Hashi islands. */
export type Mark = { cell: Cell; shaded: boolean } | { from: Cell; to: Cell; min: number; max: number };

export interface ReadOptions {
  /** The game, where the text does not name it. */
  kind?: Kind;
  /** The language of sentences, warnings and errors about the puzzle. The default is English. */
  language?: Language;
}

export interface Clue {
  cell: Cell;
  /** `null` is `?`. */
  value: number | null;
}

export interface PlainPuzzle {
  kind: Kind;
  width: number;
  height: number;
  clues: Clue[];
  /** Marks, which count as those in a text do. */
  progress?: Progress;
  title?: string;
  author?: string;
}

/** A link, a URL or a file's text, in any format that Shima knows; or plain data. */
export type Puzzle = string | PlainPuzzle;

export interface Parsed {
  /** The puzzle as `kind/width/height/body`. */
  link: string;
  progress: Progress;
  warnings: string[];
}

/** What a text holds. The result is a `Puzzle` too. */
export function parse(text: Puzzle, options?: ReadOptions): Parsed & PlainPuzzle;

export interface SolveOptions extends ReadOptions {
  /** In seconds. The default is no limit. */
  timeout?: number;
  /** Stop at one solution, leaving uniqueness unsettled. */
  first?: boolean;
  strategy?: "learning" | "classic";
}

/** `"solved"`: one solution was found and uniqueness is not settled. `"unknown"`: time ran out before any. */
export type Verdict = "unique" | "multiple" | "none" | "solved" | "unknown";

export interface SolveResult {
  link: string;
  verdict: Verdict;
  /** At most two, all different. */
  solutions: Solution[];
  stats: { micros: number; decisions: number; conflicts: number; propagations: number };
}

/** Solves a puzzle from its clues, and settles whether the solution is the only one. */
export function solve(puzzle: Puzzle, options?: SolveOptions): SolveResult;

/** One deduction. A step that sets nothing is a contradiction. */
export interface Step {
  /** The technique's name, such as `"island-complete"`. */
  rule: string;
  /** 1 counting, 2 connection, 3 all placements, 4 what-if, 5 search. */
  tier: number;
  text: string;
  premises: Cell[];
  sets: Mark[];
  /** Every alternative that the reader has to check, if the step goes through some. */
  cases?: Case[];
  /** In tier 4, the steps that follow from each supposition, one branch after another. */
  chain?: Step[];
  /** In tier 4, each supposition, and how many steps of the chain follow from it. */
  branches?: { suppose: Mark[]; length: number }[];
}

/** One alternative that a step goes through. It may stand for many shapes or placements. */
export interface Case {
  text: string;
  /** The rule that it breaks, such as `"pool"`, if it breaks one. */
  rule?: string;
  /** How many shapes or placements it stands for. */
  count: number;
  /** One shape or placement of this kind. */
  sets: Mark[];
  /** Where it breaks the rule. */
  cells: Cell[];
}

/** A Nurikabe cell is, or is not, part of a clue's island. */
export interface Owner {
  cell: Cell;
  clue: Cell;
  owns: boolean;
}

/** Something that a search holds true. It has just `text` if it has no place on the board. */
export type Claim =
  | { set: Mark; owner?: undefined; text?: undefined }
  | { owner: Owner; set?: undefined; text?: undefined }
  | { text: string; set?: undefined; owner?: undefined };

/** What forces a claim, or is broken at a dead end. Later versions may add names. */
export type SearchRule =
  | "degree" | "crossing" | "bounds" | "connection" | "island-size" | "reach" | "ownership" | "pool" | "counting"
  | "learnt-clause" | "backtrack" | "given";

/**
 * One event of a search. `level` is the number of decisions in force after it. What is set at level 0 is a fact, until
 * the first solution; after that, it only says what a second solution would have to be like.
 */
export type SearchEvent = { level: number } & (
  | { type: "candidates"; candidates: { cell: Cell; options: number }[] }
  /** It has `set` or `owner`, or neither for a decision inside the solver that has no place on the board. */
  | { type: "decide"; set?: Mark; owner?: Owner; text: string }
  /** `claims` forced it. */
  | { type: "propagate"; set?: Mark; owner?: Owner; rule: SearchRule; text: string; claims: Claim[] }
  /** `claims` cannot all hold. */
  | { type: "conflict"; cells: Cell[]; rule: SearchRule; text: string; claims: Claim[] }
  /** At least one claim of `clause` holds. Straight after a solution, the clause rules that solution out. */
  | { type: "learn"; size: number; clause: Claim[]; text: string }
  | { type: "backjump" | "restart" }
  | { type: "solution"; solution: Solution }
);

export type Mode = "logic" | "search" | "classic";

export interface StepperOptions<M extends Mode = Mode> extends ReadOptions {
  /** `"logic"`, the default, gives named steps. The others give the events of a search by either strategy. */
  mode?: M;
  /** Marks to take as given. */
  progress?: Progress;
  /** With no `progress`, take the marks in the puzzle's text as given. The default is to start from the clues. */
  fromMarks?: boolean;
  /** In seconds of work, over all calls of `step`. The default is no limit. */
  timeout?: number;
  /** In `"logic"` mode, the names of techniques to switch off. */
  without?: string[];
  /** In the other modes, `false` forces no marks, and only checks the rules. */
  propagation?: boolean;
  /** In the other modes, `false` checks the connection of the islands, or of the sea, only on a full board. */
  connectivity?: boolean;
  /** In `"classic"` mode, `false` guesses at the first open place. */
  mostConstrained?: boolean;
}

export interface LogicResult {
  link: string;
  /** `"stuck"` needs `"search"` switched off. It is `"unknown"` until the end, or if time ran out. */
  outcome: "solved" | "contradiction" | "ambiguous" | "stuck" | "unknown";
  /** The lowest tier that suffices for the steps so far. A step of a higher tier may be taken where it is lighter. */
  level: number;
}

/** An explanation or a search that works only as far as it is asked to. */
export class Stepper<M extends Mode = "logic"> {
  constructor(puzzle: Puzzle, options?: StepperOptions<M>);
  /** The next step or event, or `undefined` when there are no more or time has run out. */
  step(): (M extends "logic" ? Step : SearchEvent) | undefined;
  /** The steps or events that are still to come. */
  [Symbol.iterator](): IterableIterator<M extends "logic" ? Step : SearchEvent>;
  /** What is known so far. A search may be a little ahead of the events that it has given. */
  result(): M extends "logic" ? LogicResult : SolveResult;
  /** Releases the memory now, without waiting for garbage collection. Any later call throws. */
  free(): void;
}

export interface HintOptions extends ReadOptions {
  /** The player's marks. The default is the marks that the puzzle's text holds, if any. */
  progress?: Progress;
  /** Among equally easy steps, prefer one near this cell. */
  near?: Cell;
  /** In seconds. The default is no limit. */
  timeout?: number;
}

export type Hint =
  /** `step` draws a bridge or decides a cell. `groundwork` has the steps that first rule out bridges for it. */
  | { status: "step"; step: Step; groundwork: Step[] }
  /** No solution agrees with the marks. One does once `wrong` are taken off. */
  | { status: "mistake"; wrong: Mark[] }
  /** The board is finished; nothing more is forced; the puzzle has no solution; time ran out. */
  | { status: "solved" | "ambiguous" | "contradiction" | "unknown" };

/** The next thing to tell a player: a mistake if there is one, and otherwise the easiest step. */
export function hint(puzzle: Puzzle, options?: HintOptions): Hint;

export interface CheckOptions extends ReadOptions {
  /** A player's marks, which may be unfinished. The default is the marks that the puzzle's text holds, if any. */
  progress?: Progress;
  /** In place of those: a finished answer in `solve`'s shape or as a Nurikabe grid, or a link or a file's text with marks. */
  answer?: Solution | SolveResult | string;
}

/** One broken rule. */
export interface Fault {
  /** Its name, such as `"pool"` or `"crossing"`. */
  rule: string;
  text: string;
  /** In Hashi, islands. */
  cells: Cell[];
}

export interface CheckResult {
  link: string;
  /** `"unfinished"`: no rule is broken yet, and some mark is missing. */
  status: "solved" | "unfinished" | "wrong";
  faults: Fault[];
}

/** Judges an answer by the rules alone. */
export function check(puzzle: Puzzle, options?: CheckOptions): CheckResult;

export interface AssessOptions extends ReadOptions {
  /** In seconds. The verdict comes first, and what time leaves unknown is `null` or incomplete. The default is no limit. */
  timeout?: number;
}

export type Assessment = { link: string; solutions: Solution[] } & (
  | { verdict: "unique"; level: number | null; techniques: { rule: string; count: number }[] }
  /** `open` has the first solution's marks wherever solutions differ. If `complete`, they differ nowhere else. */
  | { verdict: "multiple"; open: Mark[]; complete: boolean }
  /** `contradiction` is where the techniques end. `clues` leave no solution even if all the others are `?`. */
  | { verdict: "none"; contradiction: Step | null; clues: Cell[] | null }
  | { verdict: "unknown" }
);

/** What the editor says of a draft: its level, or what is still open, or what is at fault. */
export function assess(puzzle: Puzzle, options?: AssessOptions): Assessment;

export interface SvgOptions extends ReadOptions {
  /** Marks, or a solution. The default is the marks that the puzzle's text holds, if any. */
  progress?: Progress;
  /** Steps of a `Stepper` or of `hint`. All are marked, and the last is highlighted with its premises. */
  steps?: Iterable<Pick<Step, "premises" | "sets">>;
  /** The default is `"print"`: black on white. */
  theme?: "print" | "light" | "dark";
}

/** A picture of a puzzle, a position or a step, under any title and author, as the text of an SVG file. */
export function svg(puzzle: Puzzle, options?: SvgOptions): string;

export interface GenerateOptions {
  kind: Kind;
  /** From 5 to 40. */
  width: number;
  /** The default is `width`. */
  height?: number;
  /** From 1 to 4: the hardest tier that the puzzle needs. */
  level: number;
  /** The same options and seed give the same puzzles on every platform. The default is a random seed. */
  seed?: number | bigint;
  /** Of the clues' places. */
  symmetry?: "none" | "rotational" | "mirror";
  /** In seconds, for the whole call. The default is no limit. */
  timeout?: number;
  language?: Language;
}

/** A setter's design: a `pattern`, or an `answer`. */
export type DesignOptions = Partial<Pick<GenerateOptions, "kind" | "level" | "seed" | "timeout" | "language">> & {
  /** The numbers that may be written. The default is any. */
  numbers?: number[];
} & (
    | {
        /** Clues go on exactly its cells: each `?` gets a number, and each number is kept. */
        pattern: Puzzle;
      }
    | {
        /** The only solution: a Nurikabe grid with `#` for sea, a link with progress, or what `solve` gives. */
        answer: string | Solution | { link: string; solutions: Solution[] };
        /** The board's size, for a bare `Solution`. */
        width?: number;
        height?: number;
      }
  );

/** Makes `count` different puzzles to a design. With no `level`, they may have any. */
export function generate(options: DesignOptions & { count: number }): string[];
/** Makes a puzzle with one solution to a design, and returns its link. */
export function generate(options: DesignOptions): string;
/** Makes `count` different puzzles, at most 10,000, and returns their links. */
export function generate(options: GenerateOptions & { count: number }): string[];
/** Makes a puzzle with one solution, and returns its link. */
export function generate(options: GenerateOptions): string;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;
export type SyncInitInput = BufferSource | WebAssembly.Module;

export interface InitOutput {
  readonly memory: WebAssembly.Memory;
}

/** Loads the WebAssembly, which must be done before any other call. With no source, it is the package's own file. */
export default function init(
  source?: { module_or_path: InitInput | Promise<InitInput> } | InitInput | Promise<InitInput>,
): Promise<InitOutput>;

/** Loads the WebAssembly at once, from its bytes or a compiled module. */
export function initSync(source: { module: SyncInitInput } | SyncInitInput): InitOutput;
