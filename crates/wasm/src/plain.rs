//! A puzzle as plain data: what `parse` gives, and what every call takes in place of a text.

use serde::{Deserialize, Serialize};
use shima_core::formats::Reading;
use shima_core::json::Parsed;
use shima_core::{Cell, Clue, Error, Kind, Language, Puzzle};

#[derive(Serialize, Deserialize)]
pub struct Plain {
    kind: Kind,
    width: usize,
    height: usize,
    clues: Vec<PlainClue>,
}

#[derive(Serialize, Deserialize)]
struct PlainClue {
    cell: Cell,
    /// It is `null` for `?`, and may not be left out.
    #[serde(deserialize_with = "Option::deserialize")]
    value: Option<u16>,
}

impl Plain {
    pub fn puzzle(&self) -> Result<Puzzle, Error> {
        let clues = self.clues.iter().map(|clue| (clue.cell, clue.value.map_or(Clue::Any, Clue::Number)));
        Puzzle::new(self.kind, self.width, self.height, clues)
    }

    /// A cell that has two clues.
    pub fn repeated_cell(&self) -> Option<Cell> {
        let mut seen = std::collections::BTreeSet::new();
        self.clues.iter().map(|clue| clue.cell).find(|&cell| !seen.insert(cell))
    }
}

#[derive(Serialize)]
pub struct Described {
    #[serde(flatten)]
    parsed: Parsed,
    #[serde(flatten)]
    plain: Plain,
}

impl Described {
    pub fn new(reading: &Reading, language: Language) -> Self {
        let puzzle = &reading.puzzle;
        let clues = puzzle.clues().map(|(cell, clue)| PlainClue { cell, value: clue.number().map(|it| it as u16) });
        let plain =
            Plain { kind: puzzle.kind(), width: puzzle.width(), height: puzzle.height(), clues: clues.collect() };
        Self { parsed: Parsed::new(reading, language), plain }
    }
}
