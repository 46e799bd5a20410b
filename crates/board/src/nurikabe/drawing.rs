//! The count of an island that is growing.

use shima_core::{Cell, Position, Puzzle};
use shima_scene::Board;

use super::Nurikabe;
use crate::game::Drawing;
use crate::words::common::Count;
use crate::{Look, PlayBoard};

impl Drawing for Nurikabe {
    fn decorate<'a>(&self, board: &PlayBoard, look: &Look, mut picture: Board<'a>) -> Board<'a> {
        for growth in board.study.growing.iter().filter(|_| look.helps.counts) {
            if let Some(whole) = board.puzzle().clue(growth.clue) {
                picture = picture.label(growth.clue, Count { part: growth.cells.len(), whole }.text(look.language));
            }
        }
        picture
    }

    fn is_land(&self, puzzle: &Puzzle, solution: &Position, cell: Cell) -> bool {
        puzzle.index(cell).is_some_and(|site| solution.sites()[site].min == 0)
    }
}
