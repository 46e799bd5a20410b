//! Hashi: from rings to islands, to rows and columns, to a board.

mod bridges;
mod finder;
mod layout;
mod placed;
mod rings;

use shima_core::Cell;

pub use bridges::bridges;
pub use rings::rings;

use crate::board::Board;
use crate::check::Checker;
use crate::glyph::Glyph;
use crate::numbers::{median, ratio, sort_falling};
use crate::point::{Frame, encloses};
use crate::raster::Picture;
use crate::reader::Reader;

const LEAST_ISLANDS: usize = 4;
/// Shapes are looked at from the largest down, until so many more were empty than held a clue.
const PATIENCE: usize = 250;
const MOST_ISLANDS: usize = 1000;

/// The shapes that hold a clue.
pub fn islands(picture: &Picture, mut shapes: Vec<Frame>) -> Vec<Frame> {
    sort_falling(&mut shapes, |shape| shape.size());
    let (mut islands, mut empty) = (Vec::<Frame>::new(), 0);
    for shape in shapes {
        // The loop of a 6 is a ring too.
        let holds_it =
            |island: &Frame| island.locate(shape.centre).length() < 0.4 && island.size() < 4.0 * shape.size();
        if empty > PATIENCE + islands.len() || islands.len() == MOST_ISLANDS {
            break;
        } else if !islands.iter().any(holds_it) {
            match Glyph::glance(picture, &shape) > 0.3 {
                true => islands.push(shape),
                false => empty += 1,
            }
        }
    }
    islands
}

/// The boards that islands make. They may overlap.
pub fn boards(reader: &mut Reader, checker: &mut Checker, islands: &[Frame]) -> Vec<Board> {
    let mut boards = finder::boards(reader, checker, islands);
    boards.iter_mut().for_each(|board| add_doubts(board, islands));
    boards
}

/// A few islands can have a solution by themselves. So those left out are doubts, as is all of a tiny board.
fn add_doubts(board: &mut Board, islands: &[Frame]) {
    let (puzzle, corners) = (&board.checked.puzzle, board.grid.corners());
    let used: Vec<Frame> = puzzle.clues().filter_map(|(cell, _)| Some(board.glyphs.get(&cell)?.frame)).collect();
    let size = median(used.iter().map(Frame::size));
    let is_left_out = |island: &&Frame| {
        let is_used = used.iter().any(|other| (other.centre - island.centre).length() < 0.6 * size);
        ratio(island.size(), size) < 1.4 && encloses(&corners, island.centre) && !is_used
    };
    let mut doubts: Vec<Cell> =
        islands.iter().filter(is_left_out).filter_map(|it| board.grid.nearest(it.centre)).collect();
    doubts.extend(puzzle.clues().map(|(cell, _)| cell).filter(|_| used.len() < LEAST_ISLANDS + 2));
    board.checked.doubt(doubts);
}
