import type { Progress } from "./types.js";

export type BoardMode = "play" | "logic" | "search" | "classic" | "compare";

/** How a board stands. It is the `detail` of its events. */
export interface BoardState {
  /** The puzzle with the player's marks, or with the step on show. Shima and the package open it. */
  readonly link: string;
  /** The marks in ink. */
  readonly progress: Progress;
  readonly solved: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** How many steps or events have been played. It is 0 in `"play"`. */
  readonly step: number;
}

export interface ShimaBoardEventMap extends Omit<HTMLElementEventMap, "change"> {
  /** After each move, and at each new step. */
  change: CustomEvent<BoardState>;
  /** After the `change` that finishes the board. */
  solved: CustomEvent<BoardState>;
}

/** `<shima-board>`. Each property that can be set is also an attribute. */
export class ShimaBoard extends HTMLElement implements BoardState {
  /** A link of Shima's or of puzz.link's. It may hold marks, a view, a title and an author. */
  puzzle: string;
  /** The default is the link's view, and else `"play"`. */
  mode: BoardMode;
  /** The step or event on show. */
  step: number;
  /** Some of `pens undo pencil restart zoom status transport tree steps`. The default is all but `pencil` and `steps`. */
  controls: string;
  /** Whether there is a Hint button. */
  hints: boolean;
  /** Whether the game is kept in the page's `localStorage`. */
  remember: boolean;
  /** `"en"`, `"zh"` or `"ja"`. The default is the `lang` around the element, and else the browser's. */
  language: string;
  /** `"auto"`, the default, follows the `color-scheme` around the element. */
  theme: "auto" | "light" | "dark";

  /** Settles once the board shows. If it cannot, the element says why, fires `error`, and this is rejected. */
  readonly ready: Promise<void>;
  readonly link: string;
  readonly progress: Progress;
  readonly solved: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;

  undo(): void;
  redo(): void;
  /** Clears the board. It can be undone. */
  restart(): void;
  /** One press of Hint: the first says where to look, the second why, and the third makes the mark. */
  hint(): void;

  addEventListener<K extends keyof ShimaBoardEventMap>(
    type: K,
    listener: (this: ShimaBoard, event: ShimaBoardEventMap[K]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(type: string, listener: EventListenerOrEventListenerObject, options?: boolean | AddEventListenerOptions): void;
  removeEventListener<K extends keyof ShimaBoardEventMap>(
    type: K,
    listener: (this: ShimaBoard, event: ShimaBoardEventMap[K]) => void,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(type: string, listener: EventListenerOrEventListenerObject, options?: boolean | EventListenerOptions): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "shima-board": ShimaBoard;
  }
}
