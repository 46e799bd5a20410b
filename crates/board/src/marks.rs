//! What a player has written on a board.

use shima_core::{Fact, Position, Puzzle};

use crate::game;

/// A mark, as saved games store it. What it means depends on its game and its slot.
pub type Mark = u8;

pub const BLANK: Mark = 0;

/// A mark for each *slot*: the puzzle's sites, and then any others that the game has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marks(pub Vec<Mark>);

impl Marks {
    pub fn blank(puzzle: &Puzzle) -> Self {
        Self(vec![BLANK; game::of(puzzle.kind()).slots(puzzle)])
    }

    pub fn position(&self, puzzle: &Puzzle) -> Position {
        let mut position = Position::start(puzzle);
        for (site, &mark) in self.0.iter().enumerate().filter(|&(_, &mark)| mark != BLANK) {
            // The position ignores a slot that is no site.
            position.set(Fact { site, bounds: game::of(puzzle.kind()).meaning(mark) });
        }
        position
    }
}
