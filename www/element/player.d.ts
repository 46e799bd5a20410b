// What wasm-bindgen makes of crates/web/src/embedded.rs.

import type { BoardState } from "./element-types.js";

export interface Request {
  root: Element;
  link: string;
  mode: string;
  step: number | undefined;
  language: string;
  remember: boolean;
  serial: number;
  report(turn: number, state: BoardState): void;
  startWorker(): void;
  post(message: Uint8Array): void;
}

export interface Embedded {
  configure(language: string, dark: boolean, controls: string, colors: string[]): void;
  order(name: "undo" | "redo" | "restart" | "hint" | "show" | "leave" | "stored", number: number): void;
  hear(message: Uint8Array | undefined): void;
  free(): void;
}

export function embed(request: Request): Embedded;
export default function init(source: { module_or_path: Response }): Promise<unknown>;
