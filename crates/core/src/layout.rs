//! Where things are on a board, and copies of it with other clues.

use crate::{Cell, Clue, Place, Puzzle};

/// The middle of a site: a cell, or the cell halfway along a link.
pub(crate) fn middle(puzzle: &Puzzle, site: usize) -> Cell {
    match puzzle.place(site) {
        Some(Place::Link(from, to)) => Cell::new((from.row + to.row) / 2, (from.col + to.col) / 2),
        _ => puzzle.cell(site),
    }
}

/// Sites in order of their distance from a cell.
pub(crate) fn sites_around(puzzle: &Puzzle, sites: impl IntoIterator<Item = usize>, centre: Cell) -> Vec<usize> {
    let mut sites = Vec::from_iter(sites);
    sites.sort_by_cached_key(|&site| (apart(middle(puzzle, site), centre), site));
    sites
}

/// The cells of the clues in order of their distance from a cell.
pub(crate) fn clues_around(puzzle: &Puzzle, centre: Cell) -> Vec<Cell> {
    let mut cells: Vec<Cell> = puzzle.clues().map(|(cell, _)| cell).collect();
    cells.sort_by_key(|&cell| apart(cell, centre));
    cells
}

/// The square of the distance between two cells.
fn apart(one: Cell, other: Cell) -> usize {
    one.row.abs_diff(other.row).pow(2) + one.col.abs_diff(other.col).pow(2)
}

/// The steps from a cell to the nearest cell of a site.
pub(crate) fn steps_to(puzzle: &Puzzle, site: usize, cell: Cell) -> usize {
    let (from, to) = match puzzle.place(site) {
        Some(Place::Link(from, to)) => (from, to),
        _ => (puzzle.cell(site), puzzle.cell(site)),
    };
    cell.row.abs_diff(cell.row.clamp(from.row, to.row)) + cell.col.abs_diff(cell.col.clamp(from.col, to.col))
}

/// A puzzle with some cells rewritten. If a new clue is out of the game's range, nothing changes.
pub(crate) fn rewrite(puzzle: &Puzzle, changes: impl IntoIterator<Item = (Cell, Option<Clue>)>) -> Puzzle {
    let mut grid = puzzle.grid().to_vec();
    for (cell, clue) in changes {
        grid[cell.row * puzzle.width() + cell.col] = clue;
    }
    let clues = grid.iter().enumerate().filter_map(|(index, clue)| Some((puzzle.cell(index), (*clue)?)));
    Puzzle::new(puzzle.kind(), puzzle.width(), puzzle.height(), clues).unwrap_or_else(|_| puzzle.clone())
}

/// A puzzle with `?` in these cells.
pub(crate) fn relax(puzzle: &Puzzle, cells: &[Cell]) -> Puzzle {
    rewrite(puzzle, cells.iter().map(|&cell| (cell, Some(Clue::Any))))
}

/// A puzzle with the clues of `source` in these cells.
pub(crate) fn copy_cells(puzzle: &Puzzle, source: &Puzzle, cells: &[Cell]) -> Puzzle {
    rewrite(puzzle, cells.iter().map(|&cell| (cell, source.clue(cell))))
}
