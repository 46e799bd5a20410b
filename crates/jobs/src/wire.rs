//! A puzzle in a message, for `#[serde(with = "crate::wire")]`.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use shima_core::{Cell, Clue, Kind, Puzzle};

/// The game, the width, the height and the clues, with no number for `?`.
type Parts = (Kind, usize, usize, Vec<(Cell, Option<u16>)>);

pub fn serialize<S: Serializer>(puzzle: &Puzzle, serializer: S) -> Result<S::Ok, S::Error> {
    let clues = puzzle.clues().map(|(cell, clue)| (cell, clue.number().map(|number| number as u16))).collect();
    let parts: Parts = (puzzle.kind(), puzzle.width(), puzzle.height(), clues);
    parts.serialize(serializer)
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Puzzle, D::Error> {
    let (kind, width, height, clues) = Parts::deserialize(deserializer)?;
    let clues = clues.into_iter().map(|(cell, number)| (cell, number.map_or(Clue::Any, Clue::Number)));
    Puzzle::new(kind, width, height, clues).map_err(|_| D::Error::custom("not a puzzle"))
}
