//! Nurikabe: from tiles to a lattice, to its outline, to a board.

mod lattice;
mod outline;
mod shading;
mod tiles;

use shima_core::Kind;

pub use shading::shading;
pub use tiles::tiles;

use crate::board::Board;
use crate::check::Checker;
use crate::glyph::Glyphs;
use crate::grid::{Extent, place};
use crate::numbers::share;
use crate::point::{Frame, encloses};
use crate::raster::Picture;

/// So many lattices are tried, the largest first, and so many cells are read in all.
const MOST_LATTICES: usize = 8;
const MOST_CELLS: usize = 12_000;

/// The boards that these tiles make, apart from those that are known. They may overlap.
pub fn boards(
    picture: &Picture,
    tiles: &[Frame],
    kind: Option<Kind>,
    known: &[Board],
    checker: &mut Checker,
) -> Vec<Board> {
    let (mut boards, mut cells) = (Vec::new(), 0);
    for lattice in lattice::lattices(tiles).iter().take(MOST_LATTICES) {
        let covers = |board: &Board| {
            let corners = board.grid.corners();
            board.is_convincing() && share(lattice.tiles.values().map(|tile| encloses(&corners, tile.centre))) > 0.5
        };
        if known.iter().chain(&boards).any(covers) {
            continue;
        }
        let Some((warp, extents)) = outline::outline(picture, lattice) else { continue };
        let Some(all) = Extent::around(extents.iter().flat_map(|extent| [extent.low, extent.high])) else { continue };
        cells += all.length(0) * all.length(1);
        if cells > MOST_CELLS {
            break;
        }
        let mut glyphs = Glyphs::read(picture, all.nodes().map(|node| (node, warp.frame(place(node)))));
        glyphs.discount_odd_ones();

        let mut read = |kind: Kind, extent: Extent| Board::new(kind, &warp, extent, &glyphs, checker);
        let mut readings: Vec<Board> = Vec::new();
        for &extent in extents.iter().filter(|_| kind != Some(Kind::Hashi)) {
            let Some(board) = read(Kind::Nurikabe, extent).filter(is_plausible) else { continue };
            // A less likely extent needs the solver's word.
            let is_settled = board.is_convincing();
            readings.extend(
                (is_settled || readings.is_empty() || board.checked.solution.is_some() && board.checked.cost == 0.0)
                    .then_some(board),
            );
            if is_settled {
                break;
            }
        }
        // Some programs draw Hashi as bare numbers in a grid.
        if kind != Some(Kind::Nurikabe) && !readings.iter().any(Board::is_unique) {
            readings.extend(read(Kind::Hashi, extents[0]).filter(|board| board.is_convincing() && board.clues() > 3));
        }
        boards.extend(readings);
    }
    boards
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
