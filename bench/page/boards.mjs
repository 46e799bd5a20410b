// Made-up boards for measuring the page.

/**
 * The link of a square board.
 * @param {string} kind
 * @param {number} side
 * @param {(row: number, col: number) => number} clue 0 for none
 */
export function board(kind, side, clue) {
  const cells = Array.from({ length: side * side }, (_, index) => clue(Math.floor(index / side), index % side));
  const code = (/** @type {number} */ n) => (n ? (n < 16 ? "" : "-") + n.toString(16) : "g");
  return `${kind}/${side}/${side}/${cells.map(code).join("")}`;
}

/** A few large islands, which the classic strategy does not finish. */
export const ENDLESS = board("nurikabe", 20, (row, col) => (row % 4 === 1 && col === (row * 7) % 20 ? 30 + row : 0));

/** An island on every other cell, joined like a comb. */
export const HASHI = board("hashi", 50, (row, col) => {
  if (row % 2 || col % 2) return 0;
  const right = (/** @type {number} */ from) => (from < 0 || from >= 48 ? 0 : 1 + ((row + from) % 3 === 0 ? 1 : 0));
  const down = (/** @type {number} */ from) => (col > 0 || from < 0 || from >= 48 ? 0 : 2);
  return right(col - 2) + right(col) + down(row - 2) + down(row);
});

/** Rows of islands of two cells, between rows of sea. */
export const NURIKABE = board("nurikabe", 50, (row, col) => (row % 2 === 0 && col % 3 === 0 ? 2 : 0));

/** An island on every other cell, with two bridges to each neighbour: the most that there can be to draw. */
export const LATTICE = board("hashi", 50, (row, col) =>
  row % 2 || col % 2 ? 0 : 2 * [row > 0, row < 48, col > 0, col < 48].filter(Boolean).length,
);
