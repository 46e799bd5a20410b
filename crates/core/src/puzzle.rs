//! A puzzle: a game, a size and the clues.

use std::fmt;
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use crate::hashi::Graph;
use crate::words::puzzle as words;
use crate::{Error, ErrorCode};

/// The greatest width or height of a board.
pub const MAX_SIDE: usize = 200;

/// Which game a puzzle belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// Hashiwokakero, or Bridges.
    Hashi,
    /// Nurikabe.
    Nurikabe,
}

impl Kind {
    /// The name that links use.
    pub fn name(self) -> &'static str {
        match self {
            Self::Hashi => "hashi",
            Self::Nurikabe => "nurikabe",
        }
    }

    /// The greatest clue that the game allows.
    pub fn max_clue(self) -> u16 {
        match self {
            Self::Hashi => 8,
            Self::Nurikabe => 40_000,
        }
    }
}

/// A cell, counted from 0 at the top left. In JSON it is `[row, column]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "(usize, usize)", into = "(usize, usize)")]
pub struct Cell {
    /// The row.
    pub row: usize,
    /// The column.
    pub col: usize,
}

impl Cell {
    /// The cell in this row and column.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }
}

impl From<(usize, usize)> for Cell {
    fn from((row, col): (usize, usize)) -> Self {
        Self { row, col }
    }
}

impl From<Cell> for (usize, usize) {
    fn from(cell: Cell) -> Self {
        (cell.row, cell.col)
    }
}

/// What is written in a clue's cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Clue {
    /// An island's bridges (Hashi) or cells (Nurikabe).
    Number(u16),
    /// `?`: an island of any number.
    Any,
}

impl Clue {
    /// The number, unless the clue is `?`.
    pub fn number(self) -> Option<usize> {
        match self {
            Self::Number(number) => Some(number.into()),
            Self::Any => None,
        }
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(formatter),
            Self::Any => formatter.pad("?"),
        }
    }
}

/// The clues of one board. It is immutable, and cheap to clone.
#[derive(Clone, Debug)]
pub struct Puzzle(Arc<Board>);

#[derive(Debug)]
struct Board {
    kind: Kind,
    width: usize,
    height: usize,
    clues: Vec<Option<Clue>>,
    graph: OnceLock<Graph>,
}

impl Puzzle {
    /// A puzzle with these clues. Of two clues in one cell, the later wins.
    ///
    /// # Errors
    /// If a side is 0 or above [`MAX_SIDE`], or a clue is off the board or out of the game's range.
    pub fn new(
        kind: Kind,
        width: usize,
        height: usize,
        clues: impl IntoIterator<Item = (Cell, Clue)>,
    ) -> Result<Self, Error> {
        Self::check_size(width, height)?;
        let mut grid = vec![None; width * height];
        for (cell, clue) in clues {
            let (row, col) = (cell.row.saturating_add(1), cell.col.saturating_add(1));
            if row > height || col > width {
                return Err(Error::new(ErrorCode::Syntax, words::ClueOutside { row, column: col }.into()));
            }
            if matches!(clue, Clue::Number(number) if number == 0 || number > kind.max_clue()) {
                return Err(Error::new(
                    ErrorCode::Syntax,
                    words::ClueRange { row, column: col, clue, max: kind.max_clue() }.into(),
                ));
            }
            grid[cell.row * width + cell.col] = Some(clue);
        }
        Ok(Self(Arc::new(Board { kind, width, height, clues: grid, graph: OnceLock::new() })))
    }

    pub(crate) fn check_size(width: usize, height: usize) -> Result<(), Error> {
        if width > MAX_SIDE || height > MAX_SIDE {
            Err(Error::new(ErrorCode::TooLarge, words::TooLarge { width, height, limit: MAX_SIDE }.into()))
        } else if width == 0 || height == 0 {
            Err(Error::new(ErrorCode::Syntax, words::NO_CELLS.into()))
        } else {
            Ok(())
        }
    }

    /// The game.
    pub fn kind(&self) -> Kind {
        self.0.kind
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.0.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.0.height
    }

    /// The number of cells.
    pub fn area(&self) -> usize {
        self.0.clues.len()
    }

    /// The clue in a cell, if there is one.
    pub fn clue(&self, cell: Cell) -> Option<Clue> {
        self.0.clues[self.index(cell)?]
    }

    /// Every clue, row by row.
    pub fn clues(&self) -> impl Iterator<Item = (Cell, Clue)> + '_ {
        self.0.clues.iter().enumerate().filter_map(|(index, clue)| clue.map(|clue| (self.cell(index), clue)))
    }

    /// A cell's number, counting row by row, if it is on the board.
    pub fn index(&self, cell: Cell) -> Option<usize> {
        (cell.row < self.height() && cell.col < self.width()).then(|| cell.row * self.width() + cell.col)
    }

    /// The cell with this number; the inverse of [`index`](Self::index).
    pub fn cell(&self, index: usize) -> Cell {
        Cell::new(index / self.width(), index % self.width())
    }

    /// The cells that share a side with this one.
    pub fn beside(&self, cell: Cell) -> impl Iterator<Item = Cell> + '_ {
        let Cell { row, col } = cell;
        [(row.wrapping_sub(1), col), (row, col.wrapping_sub(1)), (row, col.wrapping_add(1)), (row.wrapping_add(1), col)]
            .into_iter()
            .map(Cell::from)
            .filter(|&near| self.index(near).is_some())
    }

    /// The clues as Hashi islands, and the links between them. It is built on first use.
    pub fn graph(&self) -> &Graph {
        self.0.graph.get_or_init(|| Graph::new(self))
    }

    /// Each cell's clue, by index.
    pub(crate) fn grid(&self) -> &[Option<Clue>] {
        &self.0.clues
    }
}

impl PartialEq for Puzzle {
    fn eq(&self, other: &Self) -> bool {
        self.kind() == other.kind() && self.width() == other.width() && self.grid() == other.grid()
    }
}

impl Eq for Puzzle {}
