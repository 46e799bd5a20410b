//! Where things are on a board, and copies of it with other clues.

use crate::{Cell, Clue, Place, Puzzle};

/// The middle of a site: a cell, or the cell halfway along a link.
pub(super) fn middle(puzzle: &Puzzle, site: usize) -> Cell {
    match puzzle.place(site) {
        Some(Place::Link(from, to)) => Cell::new((from.row + to.row) / 2, (from.col + to.col) / 2),
        _ => puzzle.cell(site),
    }
}

/// Numbers in order of their keys. Both must be below 2³², so that one sort of plain integers serves every caller.
pub(super) fn ranked(numbers: impl IntoIterator<Item = usize>, key: impl Fn(usize) -> usize) -> Vec<usize> {
    let mut keyed: Vec<u64> = numbers.into_iter().map(|number| (key(number) as u64) << 32 | number as u64).collect();
    keyed.sort_unstable();
    keyed.into_iter().map(|keyed| keyed as u32 as usize).collect()
}

/// Sites in order of their distance from a cell.
pub(super) fn sites_around(puzzle: &Puzzle, sites: impl IntoIterator<Item = usize>, centre: Cell) -> Vec<usize> {
    ranked(sites, |site| apart(middle(puzzle, site), centre))
}

/// The cells of the clues in order of their distance from a cell.
pub(super) fn clues_around(puzzle: &Puzzle, centre: Cell) -> Vec<Cell> {
    let clues = (0..puzzle.area()).filter(|&index| puzzle.grid()[index].is_some());
    ranked(clues, |index| apart(puzzle.cell(index), centre)).into_iter().map(|index| puzzle.cell(index)).collect()
}

/// The square of the distance between two cells.
fn apart(one: Cell, other: Cell) -> usize {
    one.row.abs_diff(other.row).pow(2) + one.col.abs_diff(other.col).pow(2)
}

/// A puzzle with some cells rewritten. If a new clue is out of the game's range, nothing changes.
pub(super) fn rewrite(puzzle: &Puzzle, changes: impl IntoIterator<Item = (Cell, Option<Clue>)>) -> Puzzle {
    let mut grid = puzzle.grid().to_vec();
    for (cell, clue) in changes {
        grid[cell.row * puzzle.width() + cell.col] = clue;
    }
    let clues = grid.iter().enumerate().filter_map(|(index, clue)| Some((puzzle.cell(index), (*clue)?)));
    Puzzle::new(puzzle.kind(), puzzle.width(), puzzle.height(), clues).unwrap_or_else(|_| puzzle.clone())
}

/// A puzzle with `?` in these cells.
pub(super) fn relax(puzzle: &Puzzle, cells: &[Cell]) -> Puzzle {
    rewrite(puzzle, cells.iter().map(|&cell| (cell, Some(Clue::Any))))
}

/// A puzzle with the clues of `source` in these cells.
pub(super) fn copy_cells(puzzle: &Puzzle, source: &Puzzle, cells: &[Cell]) -> Puzzle {
    rewrite(puzzle, cells.iter().map(|&cell| (cell, source.clue(cell))))
}
