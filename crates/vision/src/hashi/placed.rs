//! From islands in rows and columns to a board.

use shima_core::Kind;

use super::LEAST_ISLANDS;
use crate::board::{Board, MAX_SIDE};
use crate::check::Checker;
use crate::glyph::Glyph;
use crate::grid::{Extent, Node, place};
use crate::numbers::{median, share};
use crate::point::Frame;
use crate::reader::{Glyphs, Reader};
use crate::warp::{Sighting, Warp};

/// A board has at least one island in so many cells.
const SPARSEST: usize = 30;

pub struct Placed {
    warp: Warp,
    extent: Extent,
    /// An island's width and height, in cells.
    island: [f32; 2],
    glyphs: Glyphs,
}

impl Placed {
    /// Reads the islands, unless they are too scattered to be a board.
    pub fn new(reader: &mut Reader, islands: &[(Node, Frame)]) -> Option<Self> {
        let extent = Extent::around(islands.iter().map(|island| island.0))?;
        let sighting =
            |&(node, island): &(Node, Frame)| Sighting { place: place(node), seen: island.centre, weight: 1.0 };
        let warp = Warp::bent(&islands.iter().map(sighting).collect::<Vec<_>>());
        let cells: Vec<_> = islands.iter().map(|&(node, island)| (warp.frame(place(node)), island)).collect();
        let sides = [0, 1].map(|axis| extent.length(axis));
        if sides.iter().any(|side| !(2..=MAX_SIDE).contains(side))
            || sides[0] * sides[1] > SPARSEST * islands.len()
            || share(cells.iter().map(|(cell, island)| cell.locate(island.centre).length() < 0.25)) < 0.6
        {
            return None;
        }
        let island = [0, 1].map(|axis| {
            let span = |(cell, island): &(Frame, Frame)| {
                island.locate(island.centre + [cell.across, cell.down][axis]).length()
            };
            1.0 / median(cells.iter().map(span))
        });
        let frames =
            islands.iter().map(|&(node, ring)| (node, Frame { centre: ring.centre, ..square(&warp, node, island) }));
        let mut glyphs = reader.read_all(frames);
        // A ring around it is evidence too.
        glyphs.at.values_mut().for_each(|glyph| glyph.clue = glyph.clue.sqrt().min(0.9995));
        Some(Self { warp, extent, island, glyphs })
    }

    pub fn board(&self, checker: &mut Checker) -> Option<Board> {
        let mut within = |extent| Board::new(Kind::Hashi, &self.warp, extent, &self.glyphs, checker);
        let board = within(self.extent)?;
        // What was taken for an outer island may have turned out to be a letter. Its row goes with it.
        let has_clue =
            |&node: &Node| board.grid.cell(node).is_some_and(|cell| board.checked.puzzle.clue(cell).is_some());
        let used = Extent::around(self.extent.nodes().filter(has_clue)).filter(|&used| used != self.extent);
        let smaller = used.filter(|_| board.is_unique() && board.clues() > 3 * LEAST_ISLANDS).and_then(within);
        Some(smaller.filter(Board::is_unique).unwrap_or(board))
    }

    /// Looks at every empty place, and so many cells beyond the board, for islands whose ring was missed.
    pub fn completed(mut self, reader: &mut Reader, beyond: i32) -> Option<Self> {
        for node in self.extent.widened(beyond).nodes() {
            let frame = square(&self.warp, node, self.island).turned(self.glyphs.quarters);
            let is_taken = |island: &Glyph| (island.frame.centre - frame.centre).length() < 0.8 * frame.size();
            if !reader.is_spent() && reader.picture.contains(frame.centre) && !self.glyphs.at.values().any(is_taken) {
                let (least, trust) = if self.extent.contains(node) { (0.05, 0.99) } else { (0.9, 0.9) };
                let glyph = reader.read(frame);
                if glyph.clue > least {
                    self.glyphs.at.insert(node, Glyph { clue: trust * glyph.clue, ..glyph });
                }
            }
        }
        self.glyphs.discount_odd_ones();
        self.extent =
            Extent::around(self.glyphs.at.iter().filter(|(_, glyph)| glyph.is_clue()).map(|(&node, _)| node))?;
        Some(self)
    }
}

/// The square around an island at a node.
fn square(warp: &Warp, node: Node, [wide, tall]: [f32; 2]) -> Frame {
    let cell = warp.frame(place(node));
    Frame { across: cell.across * wide, down: cell.down * tall, ..cell }
}
