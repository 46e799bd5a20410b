//! `stretched-island`: an island that has an errand has fewer cells left for anywhere else.
//!
//! The errand is a stray, or a 2×2 block with no land, that no other island reaches. To take a further cell as well,
//! the island needs three paths from one fork: to itself, to the errand and to that cell.

use super::Rules;
use super::board::{Board, Mark};
use super::flood::Flood;
use super::room::{cite_reach, in_zone};
use crate::explain::Rule;
use crate::explain::reasoner::{Finding, Reason};

/// A block that an island reaches with more cells than this to spare is not followed up: there are many, and they
/// seldom tell.
const MOST_SPARE: usize = 3;
const FAR: u32 = u32::MAX;

/// Scratch space, valid at the cells of `zone`.
pub struct Stretch {
    /// The cells that the island could get to if it had no errand.
    zone: Vec<usize>,
    /// The fewest cells that it takes to get to each, and to get both there and to the errand.
    alone: Vec<u32>,
    both: Vec<u32>,
    queue: Vec<usize>,
}

impl Stretch {
    pub fn new(board: &Board) -> Self {
        let far = vec![FAR; board.marks.len()];
        Self { zone: Vec::new(), alone: far.clone(), both: far, queue: Vec::new() }
    }

    /// Measures for an island that has `need` cells left. It must reach one of the `targets` or, if they are a stray,
    /// has paid for them all and must join them.
    fn measure(&mut self, board: &Board, flood: &mut Flood, island: usize, targets: &[usize], need: usize) {
        let Self { zone, alone, both, queue } = self;
        zone.drain(..).for_each(|cell| (alone[cell], both[cell]) = (FAR, FAR));
        let (clue, is_stray) = (board.islands[island].cell, board.is(targets[0], Mark::Land));
        let is_paid = |cell| is_stray && board.is(cell, Mark::Land) && board.root(cell) == board.root(targets[0]);
        let is_open = |cell| in_zone(board, island, cell) && !is_paid(cell);
        flood.run(board, board.members(clue), usize::MAX, |cell, depth| depth <= need && is_open(cell));
        for visit in &flood.visits[board.size(island)..] {
            alone[visit.cell] = visit.depth;
            zone.push(visit.cell);
        }
        // Each cell as the fork. Then the path to a further cell may leave from there, from the island or the stray.
        let first = usize::from(!is_stray);
        flood.run(board, targets.iter().copied(), usize::MAX, |cell, depth| depth + first <= need && is_open(cell));
        let mut shortest = FAR;
        for visit in flood.visits.iter().filter(|visit| !is_paid(visit.cell)) {
            both[visit.cell] = alone[visit.cell].saturating_add(visit.depth + first as u32 - 1);
            shortest = shortest.min(both[visit.cell]);
        }
        for visit in flood.visits.iter().filter(|visit| is_stray && visit.depth > 0) {
            both[visit.cell] = both[visit.cell].min(shortest.saturating_add(visit.depth));
            zone.extend((alone[visit.cell] == FAR).then_some(visit.cell));
        }
        zone.iter().for_each(|&cell| both[cell] = both[cell].min(shortest.saturating_add(alone[cell])));
        queue.clear();
        queue.extend(zone.iter().filter(|&&cell| (both[cell] as usize) < need));
        queue.sort_unstable_by_key(|&cell| (both[cell], cell));
        let mut next = 0;
        while let Some(&cell) = queue.get(next) {
            next += 1;
            for near in board.beside(cell) {
                if alone[near] != FAR && both[cell] + 1 < both[near] && (both[cell] as usize) < need {
                    both[near] = both[cell] + 1;
                    queue.push(near);
                }
            }
        }
        board.spend(3 * zone.len() + 4 * next);
    }
}

impl Rules {
    /// What only one island reaches, and not once it has run an errand, is sea. The anchor is the errand: a cell of
    /// the stray, or the top left of the block.
    pub(super) fn stretched_island(&mut self, anchor: usize, finding: &mut Finding) -> bool {
        let Some((island, targets)) = self.errand(anchor) else { return false };
        let Self { board, reach, flood, stretch, .. } = self;
        let is_stray = board.is(anchor, Mark::Land);
        let Some(need) = board.need(island).checked_sub(if is_stray { targets.len() } else { 0 }) else { return false };
        stretch.measure(board, flood, island, &targets, need);
        let node = |cell| if board.is(cell, Mark::Land) { board.root(cell) } else { cell };
        let is_lost = |cell: usize| stretch.both[cell] as usize > need && reach.only_island(node(cell)) == Some(island);
        let is_lost_stray =
            |&cell: &usize| board.is(cell, Mark::Land) && board.group(cell).contacts > 0 && is_lost(cell);
        let stray = stretch.zone.iter().copied().find(is_lost_stray).filter(|_| is_stray);
        let mut cells: Vec<usize> = stray.map_or_else(Vec::new, |stray| board.members(stray).collect());
        if stray.is_some() {
            finding.refute(Rule::NoGoodShape);
        } else {
            let is_wanted = |&cell: &usize| finding.wants(board.site(cell));
            cells.extend(
                stretch
                    .zone
                    .iter()
                    .copied()
                    .filter(|&cell| board.is(cell, Mark::Unknown) && is_lost(cell))
                    .filter(is_wanted),
            );
            if !board.conclude(finding, Mark::Sea, cells.iter().copied()) {
                return false;
            }
        }
        finding.because(|why| {
            let errand = if is_stray { targets } else { board.block(anchor).to_vec() };
            cite_reach(board, flood, island, None, why);
            reach.cite_ways(board, flood, &errand, None, why);
            reach.cite_ways(board, flood, &cells, None, why);
            let members = || board.members(board.islands[island].cell);
            flood.run(board, members(), usize::MAX, |cell, _| stretch.both[cell] as usize <= need);
            flood.animate(board, &mut why.spread);
            board.show(why, members().chain(errand).chain(stray));
            let ((clue, at), other_at) = (board.clue(island), board.place(anchor));
            match stray {
                Some(stray) => Reason::Overstretched { clue, at, one_at: board.place(stray), other_at },
                None if is_stray => Reason::StretchedToLand { clue, at, other_at },
                None => Reason::StretchedToBlock { clue, at, other_at, end_at: board.place(board.block(anchor)[3]) },
            }
        })
    }

    /// The numbered island that alone reaches a stray or a block, and the cells of it that it reaches.
    fn errand(&mut self, anchor: usize) -> Option<(usize, Vec<usize>)> {
        let ways = self.ways();
        let (island, targets) = if ways.board.is(anchor, Mark::Land) {
            (ways.reach.only_island(ways.stray(anchor)?)?, ways.board.members(anchor).collect())
        } else {
            let (cells, count) = ways.block_at_risk(anchor)?;
            let is_tight = cells[..count].iter().all(|&cell| ways.reach.spare(cell) <= MOST_SPARE);
            (ways.reach.only_island(cells[0]).filter(|_| is_tight)?, cells[..count].to_vec())
        };
        self.board.must_grow(island).then_some((island, targets))
    }
}
