//! Locks, and the bridges that are possible under the pointer.

use shima_core::{Cell, Position, Puzzle};
use shima_scene::{Board, Emphasis, Point};

use super::Hashi;
use super::gestures::{island_at, link_at};
use super::marking::{degree, is_blocked, is_frozen, is_locked};
use crate::game::Drawing;
use crate::{Look, Marks, PlayBoard};

impl Drawing for Hashi {
    fn decorate<'a>(&self, board: &PlayBoard, look: &Look, picture: Board<'a>) -> Board<'a> {
        let (puzzle, marks, hand) = (board.puzzle(), &board.study.marks, &board.hand);
        let islands = puzzle.graph().islands().iter().enumerate();
        let locked = islands.filter(|&(island, _)| is_locked(puzzle, marks, island)).map(|(_, island)| island.cell());
        let wanted = (look.helps.possible || hand.aiming.is_some()) && hand.pending().is_empty();
        let at = hand.hover.or(hand.cursor.filter(|_| hand.typing).map(Point::of)).filter(|_| wanted);
        picture
            .cells(Emphasis::Locked, 1.0, locked)
            .sites(Emphasis::Possible, 0.8, at.into_iter().flat_map(|at| possible_links(puzzle, marks, at)))
            .cells(Emphasis::Target, 1.0, hand.cursor.filter(|_| hand.aiming.is_some()))
    }

    fn is_land(&self, puzzle: &Puzzle, _: &Position, cell: Cell) -> bool {
        puzzle.clue(cell).is_some()
    }
}

/// The links near a point that could take one more bridge: an island's, or the one that a click would change.
fn possible_links(puzzle: &Puzzle, marks: &Marks, at: Point) -> Vec<usize> {
    let graph = puzzle.graph();
    let Some(island) = island_at(puzzle, at) else {
        return Vec::from_iter(link_at(puzzle, marks, at).filter(|&link| !is_frozen(puzzle, marks, link)));
    };
    let has_room =
        |end: usize| graph.islands()[end].clue().number().is_none_or(|clue| degree(puzzle, marks, end) < clue);
    let open = |&link: &usize| marks.0[link] < 2 && !is_blocked(puzzle, marks, link) && !is_frozen(puzzle, marks, link);
    let links = graph.islands()[island].links().filter(open);
    links.filter(|&link| graph.links()[link].ends().into_iter().all(has_room)).collect()
}
