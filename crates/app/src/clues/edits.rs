//! The edits that can be made, each from one puzzle to the next.

use shima_core::{Cell, Clue, Puzzle};

use crate::profile;

/// A side of the board, or the direction towards it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    Top,
    Left,
    Right,
    Bottom,
}

impl Edge {
    pub const ALL: [Self; 4] = [Self::Top, Self::Left, Self::Right, Self::Bottom];

    /// The next cell this way, if the board has one.
    pub fn next(self, puzzle: &Puzzle, Cell { row, col }: Cell) -> Option<Cell> {
        let next = match self {
            Self::Top => Cell::new(row.wrapping_sub(1), col),
            Self::Left => Cell::new(row, col.wrapping_sub(1)),
            Self::Right => Cell::new(row, col + 1),
            Self::Bottom => Cell::new(row + 1, col),
        };
        puzzle.index(next).map(|_| next)
    }
}

/// A change to the whole board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reshape {
    /// Adds an empty row or column.
    Grow(Edge),
    /// Removes a row or column, with its clues.
    Shrink(Edge),
    /// A quarter turn clockwise.
    Rotate,
    /// Swaps left and right.
    Mirror,
    /// Swaps top and bottom.
    Flip,
}

impl Reshape {
    /// The board's new width and height.
    pub fn size(self, puzzle: &Puzzle) -> (usize, usize) {
        let (width, height) = (puzzle.width(), puzzle.height());
        match self {
            Self::Grow(Edge::Left | Edge::Right) => (width + 1, height),
            Self::Grow(_) => (width, height + 1),
            Self::Shrink(Edge::Left | Edge::Right) => (width - 1, height),
            Self::Shrink(_) => (width, height - 1),
            Self::Rotate => (height, width),
            Self::Mirror | Self::Flip => (width, height),
        }
    }

    /// Where a cell goes, unless it is cut off.
    pub fn carry(self, puzzle: &Puzzle, Cell { row, col }: Cell) -> Option<Cell> {
        let (row, col) = match self {
            Self::Grow(Edge::Top) => (row + 1, col),
            Self::Grow(Edge::Left) => (row, col + 1),
            Self::Shrink(Edge::Top) => (row.checked_sub(1)?, col),
            Self::Shrink(Edge::Left) => (row, col.checked_sub(1)?),
            Self::Grow(_) | Self::Shrink(_) => (row, col),
            Self::Rotate => (col, puzzle.height() - 1 - row),
            Self::Mirror => (row, puzzle.width() - 1 - col),
            Self::Flip => (puzzle.height() - 1 - row, col),
        };
        let (width, height) = self.size(puzzle);
        (row < height && col < width).then_some(Cell::new(row, col))
    }

    /// The new puzzle, unless its size would be out of range.
    pub fn apply(self, puzzle: &Puzzle) -> Option<Puzzle> {
        let (width, height) = self.size(puzzle);
        rebuild(puzzle, width, height, puzzle.clues().filter_map(|(at, clue)| Some((self.carry(puzzle, at)?, clue))))
    }
}

fn rebuild(
    puzzle: &Puzzle,
    width: usize,
    height: usize,
    clues: impl IntoIterator<Item = (Cell, Clue)>,
) -> Option<Puzzle> {
    Puzzle::new(puzzle.kind(), width, height, clues).ok()
}

/// The puzzle with one cell rewritten, unless the game has no such clue.
pub fn write(puzzle: &Puzzle, cell: Cell, clue: Option<Clue>) -> Option<Puzzle> {
    let clues = puzzle.clues().filter(|&(at, _)| at != cell).chain(clue.map(|clue| (cell, clue)));
    rebuild(puzzle, puzzle.width(), puzzle.height(), clues)
}

/// The puzzle with the contents of two cells exchanged, so that a moved clue never destroys another.
pub fn swap(puzzle: &Puzzle, one: Cell, other: Cell) -> Option<Puzzle> {
    write(&write(puzzle, one, puzzle.clue(other))?, other, puzzle.clue(one))
}

pub fn clear(puzzle: &Puzzle) -> Option<Puzzle> {
    rebuild(puzzle, puzzle.width(), puzzle.height(), [])
}

/// The next content of a cell, up or down the cycle: empty, 1, 2 and so on, `?`, empty.
pub fn stepped(puzzle: &Puzzle, clue: Option<Clue>, up: bool) -> Option<Clue> {
    let any = (profile::of(puzzle.kind()).largest_clue)(puzzle) + 1;
    let rank = clue.map_or(0, |clue| clue.number().map_or(any, |number| number.min(any)));
    match (rank + if up { 1 } else { any }) % (any + 1) {
        0 => None,
        next if next == any => Some(Clue::Any),
        next => Some(Clue::Number(next as u16)),
    }
}
