// Large puzzles that are everywhere as hard as a small one: copies of it, joined by seams one cell wide.

import { board } from "./page/boards.mjs";
import { execute, SHIMA } from "./programs.mjs";

/** @typedef {{ clue: number, sea: boolean }[][]} Grid A clue of 0 is none. */

/**
 * A lattice of double bridges parts the copies. In one row, double bridges tie each copy to it on both sides.
 * @param {number[][]} tile
 * @param {number} copies
 */
function hashi(tile, copies) {
  const [period, tied] = [tile.length + 1, tile.findIndex((row) => row.some(Boolean))];
  const last = copies * period;
  const ends = [tile[tied].findIndex(Boolean), tile[tied].findLastIndex(Boolean)];
  const bridges = (/** @type {number} */ at) => (at === 0 || at === last ? 2 : 4);
  return board("hashi", last + 1, (row, col) => {
    const [down, across] = [(row % period) - 1, (col % period) - 1];
    if (across < 0) return down < 0 || down === tied ? bridges(row) + bridges(col) : 0;
    if (down < 0) return 0;
    return tile[down][across] + (down === tied ? 2 * ends.filter((end) => end === across).length : 0);
  });
}

/**
 * Stacks mirrored copies, then transposes the whole. In a seam, sea parts the land; between sea, every other cell is
 * an island of one, or there would be pools.
 * @param {Grid} rows
 * @param {number} copies
 * @returns {Grid}
 */
function mirror(rows, copies) {
  const whole = [...rows];
  for (let copy = 1; copy < copies; copy++) {
    let run = 0;
    const seam = whole[whole.length - 1].map(({ sea }) => {
      run = sea ? run + 1 : 0;
      const island = sea && run % 2 === 0;
      return { clue: island ? 1 : 0, sea: !island };
    });
    whole.push(seam, ...(copy % 2 ? rows.toReversed() : rows));
  }
  return whole[0].map((_, col) => whole.map((row) => row[col]));
}

/**
 * The link of `copies` × `copies` of a generated square puzzle. The seams may add solutions or take the one away.
 * @param {string} link
 * @param {number} copies
 */
export function mosaic(link, copies) {
  const [kind, side] = link.split("/");
  const rows = execute(SHIMA, ["convert", link, "--to", "pzprv3"]).lines.slice(4, 4 + Number(side));
  const clues = rows.map((row) => row.trim().split(" ").map((cell) => Number(cell) || 0));
  if (kind === "hashi") return hashi(clues, copies);

  const tile = clues.map((row) => row.map((clue) => ({ clue, sea: false })));
  const [{ shaded }] = JSON.parse(execute(SHIMA, ["solve", link, "--json"]).lines[0]).solutions;
  for (const [row, col] of shaded) tile[row][col].sea = true;
  const grid = mirror(mirror(tile, copies), copies);
  return board(kind, grid.length, (row, col) => grid[row][col].clue);
}
