//! What can be seen in a player's marks. It is worked out once for each change, not for each frame.

use shima_core::check::{self, Fault};
use shima_core::{Cell, Clue, Position, Puzzle};

use crate::{Marks, game};

/// A clue and the dots that are joined to it.
pub struct Growth {
    pub clue: Cell,
    pub cells: Vec<Cell>,
}

pub struct Study {
    pub marks: Marks,
    pub position: Position,
    pub faults: Vec<Fault>,
    pub solved: bool,
    /// The clues that have what they ask for.
    pub satisfied: Vec<Cell>,
    /// Islands that are joined by bridges, or stretches of sea.
    pub groups: Vec<Vec<Cell>>,
    /// The islands that have dots and are not finished.
    pub growing: Vec<Growth>,
}

impl Study {
    pub fn new(puzzle: &Puzzle, marks: Marks) -> Self {
        let position = marks.position(puzzle);
        let faults = check::broken(puzzle, &position);
        let (satisfied, groups, growing) = Default::default();
        let mut study = Self { marks, position, faults, solved: false, satisfied, groups, growing };
        game::of(puzzle.kind()).study(puzzle, &mut study);
        let numbered = puzzle.clues().filter(|&(_, clue)| clue != Clue::Any).count();
        study.solved = study.satisfied.len() == numbered && check::is_solution(puzzle, &study.position);
        study
    }
}
