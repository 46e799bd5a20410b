//! Nurikabe: from tiles to a lattice, to its outline, to a board.

mod fills;
mod lattice;
mod outline;
mod pencil;
mod shading;
mod tiles;

use shima_core::Kind;

pub use shading::shading;
pub use tiles::tiles;

use crate::board::{Board, MAX_SIDE};
use crate::check::Checker;
use crate::glyph::Glyph;
use crate::grid::{Extent, place};
use crate::numbers::share;
use crate::point::{Frame, encloses};
use crate::reader::{Glyphs, Reader};
use crate::warp::Warp;

/// So many lattices are tried, the largest first, with so many tiles in all.
const MOST_LATTICES: usize = 8;
const MOST_TILES: usize = MAX_SIDE * MAX_SIDE;

/// The boards that these tiles make, apart from those that are known. They may overlap.
pub fn boards(
    reader: &mut Reader,
    checker: &mut Checker,
    tiles: &[Frame],
    kind: Option<Kind>,
    known: &[Board],
) -> Vec<Board> {
    let (mut boards, mut tried) = (Vec::new(), 0);
    for lattice in lattice::lattices(tiles).iter().take(MOST_LATTICES) {
        let covers = |board: &Board| {
            let corners = board.grid.corners();
            board.is_convincing() && share(lattice.tiles.values().map(|tile| encloses(&corners, tile.centre))) > 0.5
        };
        tried += lattice.tiles.len();
        // Squared paper and chequered cloth have no clue to be seen.
        let has_clue = |tile: &Frame| Glyph::glance(reader.picture, tile) > 0.5;
        if tried > MOST_TILES
            || reader.is_spent()
            || known.iter().chain(&boards).any(covers)
            || lattice.tiles.len() > 200 && !lattice.tiles.values().step_by(lattice.tiles.len() / 200).any(has_clue)
        {
            continue;
        }
        let Some((warp, extents)) = outline::outline(reader.picture, lattice) else { continue };
        let Some(all) = Extent::around(extents.iter().flat_map(|extent| [extent.low, extent.high])) else { continue };
        let mut glyphs = reader.read_all(all.nodes().map(|node| (node, warp.frame(place(node)))));
        glyphs.discount_odd_ones();

        let board = (kind != Some(Kind::Hashi)).then(|| best(checker, &warp, &extents, &glyphs)).flatten();
        // Some programs draw Hashi as bare numbers in a grid.
        if kind != Some(Kind::Nurikabe) && !board.as_ref().is_some_and(Board::is_unique) {
            let hashi = Board::new(Kind::Hashi, &warp, extents[0], &glyphs, checker);
            boards.extend(hashi.filter(|board| board.is_convincing() && board.clues() > 5));
        }
        boards.extend(board);
    }
    boards
}

/// The board of the likeliest extent, unless the solver prefers another. Clues that it leaves out then become doubts.
fn best(checker: &mut Checker, warp: &Warp, extents: &[Extent], glyphs: &Glyphs) -> Option<Board> {
    let mut best: Option<Board> = None;
    let mut convincing: Option<Extent> = None;
    for &extent in extents {
        // Without an outer row that is all sea, a puzzle still has one solution. So a larger board may yet be better.
        if convincing.is_some_and(|inner| !extent.contains(inner.low) || !extent.contains(inner.high)) {
            continue;
        }
        let Some(mut board) = Board::new(Kind::Nurikabe, warp, extent, glyphs, checker).filter(is_plausible) else {
            continue;
        };
        let left_out = glyphs
            .at
            .iter()
            .filter(|(node, glyph)| glyph.is_clue() && extents[0].contains(**node) && !extent.contains(**node));
        board.checked.doubt(left_out.filter_map(|(_, glyph)| board.grid.nearest(glyph.frame.centre)).collect());
        let is_better =
            |than: &Board| board.checked.solution.is_some() && board.checked.cost < 2.0 && board.merit() > than.merit();
        if board.is_convincing()
            && (convincing.is_none() || best.as_ref().is_some_and(|it| it.clues() == board.clues()))
        {
            (best, convincing) = (Some(board), Some(extent));
        } else if convincing.is_none() && best.as_ref().is_none_or(is_better) {
            best = Some(board);
        }
    }
    best
}

/// Whether it is a Nurikabe at all. A sudoku's or a calendar's numbers touch, and a crossword's are too large.
fn is_plausible(board: &Board) -> bool {
    let puzzle = &board.checked.puzzle;
    let touching = share(puzzle.clues().map(|(cell, _)| puzzle.beside(cell).any(|other| puzzle.clue(other).is_some())));
    let land: usize = puzzle.clues().map(|(_, clue)| clue.number().unwrap_or(1)).sum();
    let is_likely =
        board.clues() >= 3 && puzzle.area() >= 16 && touching < 0.3 && land < puzzle.area() && 8 * land > puzzle.area();
    puzzle.area() >= 9 && board.is_credible() && (board.is_convincing() || is_likely)
}
