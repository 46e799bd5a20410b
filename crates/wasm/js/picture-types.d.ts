import type { Cell, InitInput, Parsed, ReadOptions } from "./types.js";

/** `[x, y]` in pixels, from the top left of the picture as a viewer shows it. */
export type Point = [x: number, y: number];

export interface PictureOptions extends ReadOptions {
  /** Roughly where the board's corners are, in any order. Without them, the largest board is read. */
  corners?: [Point, Point, Point, Point];
  /** Where the first call finds `picture_bg.wasm`, if it is not beside the script. */
  wasm?: InitInput | Promise<InitInput>;
}

export interface ParsedPicture extends Parsed {
  /** The cells whose clue, or lack of one, should be checked against the picture. */
  doubts: Cell[];
  /** The outer corners of the board's cells, clockwise from its top left. */
  corners: [Point, Point, Point, Point];
}

/** What `readPicture` rejects with. */
export interface PictureError extends Error {
  code: "no-puzzle-in-picture" | "picture-too-large" | "damaged-picture" | "syntax";
}

/** Reads a puzzle and a player's marks from a PNG, JPEG or WebP file, or from RGBA pixels such as `ImageData`. */
export function readPicture(
  picture: Blob | ArrayBuffer | ArrayBufferView | { width: number; height: number; data: Uint8Array | Uint8ClampedArray },
  options?: PictureOptions,
): Promise<ParsedPicture>;
