//! The words that both views of Watch share, and what they say of cells, facts and numbers.

use shima_core::{Bounds, Cell, Fact, Language, Phrase, Place, Puzzle};

use crate::words::Sentences;
pub use crate::words::watch::*;
pub use crate::words::{count, counted};

pub const KEYS: [(&str, Phrase); 6] = [
    ("Space", KEY_PLAY),
    ("← →", KEY_STEP),
    ("[ ]", KEY_JUMP),
    (", .", KEY_WHAT_IF),
    ("Home End", KEY_ENDS),
    ("< >", KEY_SPEED),
];

/// A cell by its row and column, counted from 1.
pub fn cell(cell: Cell, language: Language) -> String {
    crate::words::watch::Cell { row: cell.row + 1, column: cell.col + 1 }.text(language)
}

/// A fact as a clause, such as "R2C3 is sea".
pub fn claim(puzzle: &Puzzle, fact: Fact, language: Language) -> String {
    match puzzle.place(fact.site) {
        Some(Place::Cell(own)) => {
            let cell = cell(own, language);
            if fact.bounds == Bounds::SEA { Sea { cell }.text(language) } else { Land { cell }.text(language) }
        }
        Some(Place::Link(from, to)) => {
            let (from, to) = (cell(from, language), cell(to, language));
            match (fact.bounds.min, fact.bounds.max) {
                (_, 0) => NoBridge { from, to }.text(language),
                (2, _) => TwoBridges { from, to }.text(language),
                (1, 1) => OneBridge { from, to }.text(language),
                (1, _) => AtLeastOne { from, to }.text(language),
                _ => AtMostOne { from, to }.text(language),
            }
        }
        None => String::new(),
    }
}

/// Two sentences in a row. The second may be empty.
pub fn sentences(first: &str, second: &str, language: Language) -> String {
    if second.is_empty() { first.into() } else { Sentences { first, second }.text(language) }
}
