//! What the reader is asked, and what it answers.

use serde::{Deserialize, Serialize};
use shima_core::solve::Verdict;
use shima_core::{Cell, Kind, Message, Position, Puzzle};

use crate::Point;
use crate::words::picture as words;

/// The most pixels that a picture may have.
pub const MAX_PIXELS: u64 = 50_000_000;

/// A decoded, upright picture.
#[derive(Clone, Copy, Debug)]
pub struct Pixels<'a> {
    /// The number of columns.
    pub width: u32,
    /// The number of rows.
    pub height: u32,
    /// Red, green, blue and opacity for each pixel, row by row.
    pub rgba: &'a [u8],
}

/// What the user knows of the picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Options {
    /// Roughly where the board's corners are, in the picture's pixels and in any order.
    pub corners: Option<[Point; 4]>,
    /// The game.
    pub kind: Option<Kind>,
}

/// The board in a picture.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    /// The clues.
    pub puzzle: Puzzle,
    /// The player's marks, right or wrong.
    pub marks: Position,
    /// The cells whose clue, or lack of one, the user should check, row by row.
    pub doubts: Vec<Cell>,
    /// How many solutions the puzzle has as read. Anything but one may mean a misreading.
    pub verdict: Verdict,
    /// Whether the picture seems to hold other boards too. This one is the largest.
    pub several: bool,
    /// The outer corners of the board's cells in the picture, clockwise from the board's top left.
    pub corners: [Point; 4],
    /// The part of the picture inside those corners.
    pub straightened: Straightened,
}

/// A picture of exactly a board's cells, upright and with square cells.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Straightened {
    /// The pixels to a cell's side: 48, or fewer on a board of more than 42 cells a side.
    pub cell: u32,
    /// The number of columns of pixels.
    pub width: u32,
    /// The number of rows of pixels.
    pub height: u32,
    /// Red, green, blue and opacity for each pixel, row by row.
    pub rgba: Vec<u8>,
}

impl Reading {
    /// What the user should know before trusting the reading.
    pub fn warnings(&self) -> Vec<Message> {
        let cells: Vec<_> = self.doubts.iter().map(|cell| format!("R{}C{}", cell.row + 1, cell.col + 1)).collect();
        let verdict = match self.verdict {
            Verdict::Unique => None,
            Verdict::None => Some(words::NO_SOLUTION.into()),
            Verdict::Multiple => Some(words::SEVERAL_SOLUTIONS.into()),
            _ => Some(words::UNCHECKED.into()),
        };
        let several = self.several.then(|| words::SEVERAL_BOARDS.into());
        let doubts = (!cells.is_empty()).then(|| words::Doubts { cells: cells.join(", ") }.into());
        [several, verdict, doubts].into_iter().flatten().collect()
    }
}

/// Why a picture gives no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    /// No board was found.
    NoPuzzle,
    /// It has more than [`MAX_PIXELS`].
    TooLarge,
    /// The file cannot be decoded, or the pixels do not match the size.
    Damaged,
}

impl Refusal {
    /// The name that JSON uses.
    pub fn code(self) -> &'static str {
        match self {
            Self::NoPuzzle => "no-puzzle-in-picture",
            Self::TooLarge => "picture-too-large",
            Self::Damaged => "damaged-picture",
        }
    }

    /// The reason in words.
    pub fn message(self) -> Message {
        match self {
            Self::NoPuzzle => words::NO_PUZZLE.into(),
            Self::TooLarge => words::TooLarge { megapixels: MAX_PIXELS / 1_000_000 }.into(),
            Self::Damaged => words::DAMAGED.into(),
        }
    }
}
