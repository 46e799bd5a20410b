//! Hashi: from rings to islands, to rows and columns, to a board.

mod bridges;
mod layout;
mod rings;

use shima_core::hashi::Island;
use shima_core::{Cell, Kind};

pub use bridges::bridges;
use layout::Layout;
pub use rings::rings;

use crate::board::{Board, MAX_SIDE};
use crate::check::Checker;
use crate::glyph::{Glyph, Glyphs};
use crate::grid::{Extent, Node, place};
use crate::numbers::{median, ratio, share};
use crate::point::{Frame, encloses};
use crate::raster::Picture;
use crate::warp::{Sighting, Warp};

const LEAST_ISLANDS: usize = 4;
/// So many rings are looked at, the largest first, and so many groups of them are tried.
const MOST_RINGS: usize = 1200;
const MOST_GROUPS: usize = 4;
/// How often a group may be cut in two.
const MOST_CUTS: usize = 3;

/// The boards that these shapes make, if they are islands. They may overlap.
pub fn boards(picture: &Picture, shapes: &[Frame], checker: &mut Checker) -> Vec<Board> {
    let mut shapes: Vec<_> = shapes.iter().map(|shape| (*shape, shape.size())).collect();
    shapes.sort_by(|a, b| b.1.total_cmp(&a.1));
    let mut islands: Vec<(Frame, f32)> = Vec::new();
    for &(shape, size) in shapes.iter().take(MOST_RINGS) {
        // The loop of a 6 is a ring too.
        let is_inside = |(island, diameter): &(Frame, f32)| (island.centre - shape.centre).length() < 0.4 * diameter;
        if !islands.iter().any(|island| is_inside(island) && island.1 < 4.0 * size)
            && Glyph::glance(picture, &shape) > 0.3
        {
            islands.push((shape, size));
        }
    }
    let belong =
        |a: &(Frame, f32), b: &(Frame, f32)| ratio(a.1, b.1) < 1.4 && (a.0.centre - b.0.centre).length() < 12.0 * a.1;
    let mut finder = Finder { picture, checker, boards: Vec::new(), tries: 24 };
    for group in groups(&islands, belong).iter().take(MOST_GROUPS) {
        finder.try_group(&group.iter().map(|island| island.0).collect::<Vec<_>>(), 0);
    }
    for board in &mut finder.boards {
        add_doubts(board, &islands);
    }
    finder.boards
}

/// Some of a board's islands can have a solution by themselves. So any that were left out are doubts, and so is a tiny board.
fn add_doubts(board: &mut Board, islands: &[(Frame, f32)]) {
    let (puzzle, corners) = (&board.checked.puzzle, board.grid.corners());
    let used: Vec<Frame> = puzzle.clues().filter_map(|(cell, _)| Some(board.glyphs.get(&cell)?.frame)).collect();
    let size = median(used.iter().map(Frame::size));
    let is_used = |island: &Frame| used.iter().any(|other| (other.centre - island.centre).length() < 0.6 * size);
    let left_out =
        islands.iter().filter(|it| ratio(it.1, size) < 1.4 && encloses(&corners, it.0.centre) && !is_used(&it.0));
    let mut doubts: Vec<Cell> = left_out.filter_map(|island| board.grid.nearest(island.0.centre)).collect();
    doubts.extend(puzzle.clues().map(|(cell, _)| cell).filter(|_| used.len() < LEAST_ISLANDS + 2));
    board.checked.doubt(doubts);
}

struct Finder<'a> {
    picture: &'a Picture,
    checker: &'a mut Checker,
    boards: Vec<Board>,
    /// How many more groups and parts of groups may be laid out.
    tries: usize,
}

impl Finder<'_> {
    /// Adds the boards that a group of like islands makes, whole or in parts. Says whether one has a single solution.
    fn try_group(&mut self, islands: &[Frame], cuts: usize) -> bool {
        if islands.len() < LEAST_ISLANDS + cuts.min(1) || self.tries == 0 {
            return false;
        }
        self.tries -= 1;
        let layouts = layout::layouts(islands);
        if layouts.iter().any(|layout| self.try_layout(islands, layout, cuts)) {
            return true;
        }
        let Some(Layout { nodes, seams }) = layouts.first().filter(|_| cuts < MOST_CUTS) else { return false };
        // Letters around the board can pass for islands. Any true one that goes with them is found again.
        let core = core(islands, nodes);
        if cuts == 0
            && core.len() < islands.len()
            && core.len() > 3 * LEAST_ISLANDS
            && layout::layouts(&core).first().is_some_and(|layout| self.try_layout(&core, layout, 0))
        {
            return true;
        }
        // It may be two boards, or a board and some round buttons.

        seams.iter().take(if cuts == 0 { 3 } else { 1 }).any(|&(axis, line)| {
            let before = self.boards.len();
            let sides = [true, false].map(|side| {
                let part = islands.iter().zip(nodes).filter(|(_, node)| (node[axis] < line) == side);
                let part: Vec<_> = part.map(|(island, _)| *island).collect();
                (5 * part.len() >= islands.len() && self.try_group(&part, cuts + 1), part.len())
            });
            if sides.iter().all(|&(_, count)| count >= LEAST_ISLANDS) {
                self.boards[before..].iter_mut().for_each(|board| board.cut_out = true);
            }
            sides.iter().any(|&(found, _)| found)
        })
    }

    fn try_layout(&mut self, islands: &[Frame], layout: &Layout, cuts: usize) -> bool {
        let placed: Vec<_> = layout.nodes.iter().copied().zip(islands.iter().copied()).collect();
        let in_line = |a: &(Node, Frame), b: &(Node, Frame)| a.0[0] == b.0[0] || a.0[1] == b.0[1];
        let groups = groups(&placed, in_line);
        // Islands that share no line with the rest have spoilt the spacing, so each group is laid out again.
        if groups.len() > 1 && cuts < MOST_CUTS && groups[1].len() > LEAST_ISLANDS {
            let found = |group: &&Vec<(Node, Frame)>| {
                self.try_group(&group.iter().map(|it| it.1).collect::<Vec<_>>(), cuts + 1)
            };
            if groups.iter().take(MOST_GROUPS).filter(found).count() > 0 {
                return true;
            }
        }
        let Some(board) = groups.first().and_then(|group| self.read(group, &placed, cuts == 0)) else { return false };
        let is_unique = board.is_unique() && board.is_credible() && board.legibility() > 0.75;
        let is_kept = if cuts == 0 { board.is_unique() || is_plausible(&board) } else { board.is_convincing() };
        self.boards.extend(is_kept.then_some(board));
        is_kept && is_unique
    }

    /// The board of a group of islands. If that does not convince, a thorough reading looks for rings that were missed.
    fn read(&mut self, group: &[(Node, Frame)], all: &[(Node, Frame)], thorough: bool) -> Option<Board> {
        let extent = Extent::around(group.iter().map(|island| island.0))?;
        if (0..2).any(|axis| !(2..=MAX_SIDE).contains(&extent.length(axis))) {
            return None;
        }
        let sighting =
            |&(node, island): &(Node, Frame)| Sighting { place: place(node), seen: island.centre, weight: 1.0 };
        let warp = Warp::bent(&group.iter().map(sighting).collect::<Vec<_>>());
        let cell = |node: Node| warp.frame(place(node));
        // An island's width and height in cells.
        let [wide, tall] = [0, 1].map(|axis| {
            median(group.iter().map(|&(node, island)| {
                let (cell, unit) = (cell(node), Frame { centre: Default::default(), ..island });
                1.0 / unit.locate([cell.across, cell.down][axis]).length()
            }))
        });
        let square =
            |node: Node| Frame { across: cell(node).across * wide, down: cell(node).down * tall, ..cell(node) };
        let frames = group.iter().map(|&(node, island)| (node, Frame { centre: island.centre, ..square(node) }));
        let mut glyphs = Glyphs::read(self.picture, frames);
        // A ring around it is evidence too.
        glyphs.at.values_mut().for_each(|glyph| glyph.clue = glyph.clue.sqrt().min(0.9995));
        let first = Board::new(Kind::Hashi, &warp, extent, &glyphs, self.checker)?;
        if (first.is_convincing() && first.clues() > 3 * LEAST_ISLANDS) || !thorough || first.legibility() < 0.5 {
            return Some(first);
        }

        for node in extent.widened(2).nodes() {
            let frame = square(node).turned(glyphs.quarters);
            let is_taken = |island: &Glyph| (island.frame.centre - frame.centre).length() < 0.8 * frame.size();
            if self.picture.contains(frame.centre) && !glyphs.at.values().any(is_taken) {
                let mut glyph = Glyph::read(self.picture, frame);
                let has_ring = all.iter().any(|island| (island.1.centre - frame.centre).length() < 0.3 * frame.size());
                if glyph.clue > if extent.contains(node) || has_ring { 0.05 } else { 0.9 } {
                    glyph.clue *= if extent.contains(node) { 0.99 } else { 0.9 };
                    glyphs.at.insert(node, glyph);
                }
            }
        }
        glyphs.discount_odd_ones();
        let wider = Extent::around(glyphs.at.iter().filter(|(_, glyph)| glyph.is_clue()).map(|(&node, _)| node))?;
        let second = Board::new(Kind::Hashi, &warp, wider, &glyphs, self.checker);
        second.into_iter().chain([first]).max_by(|a, b| a.merit().total_cmp(&b.merit()))
    }
}

/// The islands from the first to the last line that holds several, both ways.
fn core(islands: &[Frame], nodes: &[Node]) -> Vec<Frame> {
    let is_full = |node: &&Node| {
        (0..2).all(|axis| nodes.iter().filter(|mate| mate[axis] == node[axis]).count() > 1 + nodes.len() / 50)
    };
    let extent = Extent::around(nodes.iter().filter(is_full).copied());
    islands
        .iter()
        .zip(nodes)
        .filter(|(_, node)| extent.is_some_and(|it| it.contains(**node)))
        .map(|(island, _)| *island)
        .collect()
}

/// Whether it is a Hashi at all, though it has no solution or several. Numbered buttons and keypads are not.
fn is_plausible(board: &Board) -> bool {
    let puzzle = &board.checked.puzzle;
    let could_be_met = |island: &Island| island.clue().number().unwrap_or(1) <= 2 * island.links().len();
    let islands = puzzle.graph().islands();
    let least = if board.checked.solution.is_some() { LEAST_ISLANDS } else { LEAST_ISLANDS + 2 };
    islands.len() >= least && share(islands.iter().map(could_be_met)) > 0.7
}

/// The connected groups that are large enough for a board, the largest first.
fn groups<T: Copy>(items: &[T], belong: impl Fn(&T, &T) -> bool) -> Vec<Vec<T>> {
    let (mut rest, mut groups) = (items.to_vec(), Vec::new());
    while let Some(first) = rest.pop() {
        let (mut group, mut next) = (vec![first], 0);
        while let Some(&member) = group.get(next) {
            group.extend(rest.extract_if(.., |other| belong(&member, other)));
            next += 1;
        }
        groups.extend((group.len() >= LEAST_ISLANDS).then_some(group));
    }
    groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
    groups
}
