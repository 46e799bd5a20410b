// The command line against the real programs: pzpr, the code behind puzz.link, and Simon Tatham's Bridges.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import pzpr from "pzpr";

const SHIMA = process.env.SHIMA ?? fileURLToPath(new URL("../target/release/shima", import.meta.url));
const TATHAM = { encoding: "utf8", env: { ...process.env, PATH: `${process.env.PATH}:/usr/games` } };

const convert = (input, ...options) => execFileSync(SHIMA, ["convert", ...options], { input, encoding: "utf8" });
const parse = (input, ...options) => JSON.parse(convert(input, "--json", ...options));
const open = (text) => new pzpr.Puzzle().open(text);
const linkOf = (puzzle) => puzzle.getURL().replace(/^.*\?|\/$/g, "");

/** Seeded whole numbers below a bound. */
function numbers(seed) {
  return (bound) => (seed = (seed * 48271) % 2147483647) % bound;
}

/** A board made through pzpr's own objects, and the marks on it as Shima reports them. */
function scatter(kind, below) {
  const puzzle = open(`${kind}/${2 + below(11)}/${2 + below(11)}`);
  const { board } = puzzle;
  const at = (cell) => [cell.by >> 1, cell.bx >> 1];
  const cells = Array.from(board.cell);
  for (const cell of cells.filter(() => below(4) === 0)) {
    cell.qnum = below(8) === 0 ? -2 : 1 + below(kind === "hashi" ? 8 : [9, 40, 999][below(3)]);
  }
  if (kind === "nurikabe") {
    const marked = cells.filter((cell) => cell.qnum === -1 && below(2));
    for (const cell of marked) cell[below(2) ? "qans" : "qsub"] = 1;
    const list = (mark) => marked.filter((cell) => cell[mark]).map(at);
    return { puzzle, progress: { shaded: list("qans"), dots: list("qsub") } };
  }
  // Bridges in one direction cannot cross.
  const [dx, dy] = below(2) ? [1, 0] : [0, 1];
  const bridges = [];
  for (const from of cells.filter((cell) => cell.qnum !== -1 && below(2))) {
    const segments = [];
    let to = from;
    do {
      segments.push(to.relbd(dx, dy));
      to = to.relcell(2 * dx, 2 * dy);
    } while (!to.isnull && to.qnum === -1);
    if (to.isnull) continue;
    const count = 1 + below(2);
    for (const segment of segments) segment.line = count;
    bridges.push({ from: at(from), to: at(to), count });
  }
  return { puzzle, progress: { bridges } };
}

for (const kind of ["hashi", "nurikabe"]) {
  test(`Shima reads the ${kind} links and files that pzpr writes`, () => {
    const below = numbers(1);
    for (let round = 0; round < 12; round++) {
      const { puzzle, progress } = scatter(kind, below);
      const expected = { link: linkOf(puzzle), progress, warnings: [] };
      assert.equal(parse(puzzle.getURL()).link, expected.link);
      assert.deepEqual(parse(puzzle.getFileData(pzpr.parser.FILE_PZPR, { history: true })), expected);
      // pzpr leaves out of a PencilBox file the bridges between adjacent islands, which have no water to hold them.
      const spansWater = ({ from, to }) => to[0] + to[1] - from[0] - from[1] > 1;
      if (progress.bridges) expected.progress = { bridges: progress.bridges.filter(spansWater) };
      assert.deepEqual(parse(puzzle.getFileData(pzpr.parser.FILE_PBOX), "--kind", kind), expected);
      // It leaves ? out of a Kanpen URL.
      if (!expected.link.includes(".")) assert.equal(parse(puzzle.getURL(pzpr.parser.URL_KANPEN)).link, expected.link);
    }
  });

  test(`pzpr reads the ${kind} links and files that Shima writes`, () => {
    const below = numbers(2);
    for (let round = 0; round < 12; round++) {
      const { puzzle } = scatter(kind, below);
      const file = puzzle.getFileData();
      // Through a share link, so that nothing of pzpr's own text can be passed on unread.
      const shared = convert(file, "--to", "share");
      assert.equal(linkOf(open(convert(shared, "--to", "puzzlink").trim())), linkOf(puzzle));
      assert.equal(open(convert(shared, "--to", "pzprv3")).getFileData(), file);
      // The package leaves the unwrapping of an address to the site around it.
      const state = new URL(convert(shared, "--to", "puzzlink-state")).search.slice(1);
      assert.equal(open(decodeURIComponent(state)).getFileData(), file);
    }
  });
}

test("pzpr's checker accepts Shima's solutions", () => {
  for (const link of ["hashi/5/3/3g3g1k2g1h", "nurikabe/4/3/i1m6"]) {
    assert.ok(open(convert(link, "--solution", "--to", "pzprv3")).check(true).complete, link);
  }
});

const noTatham = spawnSync("sgt-bridges", ["--version"], TATHAM).error && "sgt-bridges is not installed";

test("Shima reads the ids that sgt-bridges generates, and it accepts Shima's", { skip: noTatham }, () => {
  const echo = (id) => execFileSync("sgt-bridges", ["--generate", "1", id], TATHAM).trim();
  for (const params of ["7x7m2#1", "15x9i30e10m2d2#2", "5x20i5m2#3", "30x30i5m2#4"]) {
    const id = echo(params);
    assert.equal(convert(parse(id).link, "--to", "tatham").trim(), id);
  }
  for (const link of ["hashi/3/3/1g1l", "hashi/30/3/1zzzzn8", "hashi/3/10/zm1g1"]) {
    const id = convert(link, "--to", "tatham").trim();
    assert.equal(echo(id), id);
  }
});
