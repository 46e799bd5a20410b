//! One game of one puzzle.

use shima_core::Puzzle;

use super::history::History;
use super::marks::Marks;

#[derive(Clone, Debug)]
pub struct Game {
    /// Names the game's record. Several games of one puzzle can be kept.
    pub id: String,
    pub puzzle: Puzzle,
    pub history: History,
    /// The time on the clock when it last stopped, in milliseconds.
    pub millis: f64,
    /// Whether it began from marks that came with a link or a file.
    pub shared: bool,
    /// The moves of its record as this tab last read or wrote them.
    pub stored: Option<String>,
}

impl Game {
    pub fn new(id: String, puzzle: Puzzle) -> Self {
        Self { id, history: History::new(Marks::blank(&puzzle)), puzzle, millis: 0.0, shared: false, stored: None }
    }
}
