//! The cursor goes from cell to cell, and can carry a mark along.

use shima_core::{Cell, Puzzle};

use super::Nurikabe;
use super::gestures::toggled;
use super::marking::DOT;
use crate::game::{Intent, Keys, Marking};
use crate::hand::Command;
use crate::{BLANK, Hand, Marks};

impl Keys for Nurikabe {
    fn nearest_stop(&self, _: &Puzzle, cell: Cell) -> Option<Cell> {
        Some(cell)
    }

    fn press(&self, puzzle: &Puzzle, marks: &Marks, hand: &mut Hand, stop: Cell, command: Command) -> Intent {
        let old = marks.0[stop.row * puzzle.width() + stop.col];
        let (cell, mark) = match command {
            Command::Go((right, down)) | Command::Draw((right, down)) => {
                let next = Cell::new(stop.row.wrapping_add_signed(down), stop.col.wrapping_add_signed(right));
                let carried = if puzzle.clue(stop).is_some() { DOT } else { old };
                (next, matches!(command, Command::Draw(_)).then_some(carried))
            }
            Command::Mark { noting } => (stop, Some(toggled(old, noting))),
            Command::Clear => (stop, Some(BLANK)),
            Command::Lock => (stop, None),
        };
        let slot = puzzle.index(cell).inspect(|_| hand.cursor = Some(cell));
        Ok(Vec::from_iter(slot.zip(mark).filter(|&(slot, mark)| self.fits(puzzle, slot, mark))))
    }
}
