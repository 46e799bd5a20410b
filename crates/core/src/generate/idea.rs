//! What a setter wants kept while a draft is changed for him.

use serde::{Deserialize, Serialize};

use super::Symmetry;
use crate::{Cell, Clue, Puzzle};

/// What every change to a draft has to respect. Start from `Idea::default()`, which allows anything.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Idea {
    /// The cells that stay as they are. Only here may a `?` stay.
    pub locked: Vec<Cell>,
    /// Clues are added, moved and deleted together with their twins.
    pub symmetry: Symmetry,
    /// The numbers that a clue may have unless it is locked. If there are none, it may have any.
    pub numbers: Vec<u16>,
}

impl Idea {
    /// Whether a proposal keeps this idea of a draft.
    pub fn is_kept(&self, draft: &Puzzle, proposal: &Puzzle) -> bool {
        self.locked.iter().all(|&cell| draft.clue(cell) == proposal.clue(cell))
            && self.misnumbered(proposal).next().is_none()
            && self.unpaired(proposal).all(|cell| self.unpaired(draft).any(|old| old == cell))
    }

    pub(crate) fn is_locked(&self, cell: Cell) -> bool {
        self.locked.contains(&cell)
    }

    /// The clues that would have to be locked to stay as they are.
    pub(crate) fn misnumbered<'a>(&'a self, puzzle: &'a Puzzle) -> impl Iterator<Item = Cell> + 'a {
        let is_allowed =
            |clue| matches!(clue, Clue::Number(own) if self.numbers.is_empty() || self.numbers.contains(&own));
        puzzle.clues().filter(move |&(cell, clue)| !is_allowed(clue) && !self.is_locked(cell)).map(|(cell, _)| cell)
    }

    /// The clues that have no twin.
    pub(crate) fn unpaired<'a>(&'a self, puzzle: &'a Puzzle) -> impl Iterator<Item = Cell> + 'a {
        puzzle.clues().map(|(cell, _)| cell).filter(|&cell| puzzle.clue(self.symmetry.twin(puzzle, cell)).is_none())
    }
}
