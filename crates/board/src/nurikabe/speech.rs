//! A cell, and the island that it is part of.

use shima_core::{Cell, Language};

use super::Nurikabe;
use super::marking::{DOT, SEA};
use crate::PlayBoard;
use crate::game::Speech;
use crate::words::nurikabe as words;

impl Speech for Nurikabe {
    fn describe(&self, board: &PlayBoard, stop: Cell, language: Language) -> Vec<String> {
        let (puzzle, study) = (board.puzzle(), &board.study);
        let slot = stop.row * puzzle.width() + stop.col;
        let mut parts = vec![match (puzzle.clue(stop), study.marks.0[slot]) {
            (Some(clue), _) => words::Clue { clue }.text(language),
            (None, SEA) => words::IS_SEA.text(language).into(),
            (None, DOT) => words::IS_DOT.text(language).into(),
            (None, _) => words::IS_EMPTY.text(language).into(),
        }];
        parts.extend(board.pencil_remark(slot, language));
        let growth = study.growing.iter().find(|growth| growth.cells.contains(&stop));
        let count = growth.and_then(|growth| Some((growth.cells.len(), puzzle.clue(growth.clue)?)));
        parts.extend(count.map(|(size, clue)| words::Cells { size, clue }.text(language)));
        parts.extend(study.satisfied.contains(&stop).then(|| words::FINISHED.text(language).into()));
        parts
    }
}
