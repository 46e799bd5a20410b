//! The rules about the ways by which islands can get to a cell, a stray or a block.

use super::board::{Board, Island, Mark};
use super::flood::Flood;
use super::reach::Reach;
use super::room::in_zone;
use crate::Cell;
use crate::explain::reasoner::{Agenda, Finding, Reason, Why};

/// How many of the nearest islands are shown trying to get there.
const SHOWN_ISLANDS: usize = 3;
/// An island that needs more than this is followed only into blocks that are half sea, as it reaches so many.
const LARGE_NEED: usize = 30;

/// A board with its reach up to date.
pub struct Ways<'a> {
    pub board: &'a Board,
    pub reach: &'a mut Reach,
    pub flood: &'a mut Flood,
}

impl Ways<'_> {
    /// A stray that no island reaches.
    pub fn lost_stray(&mut self, land: usize, finding: &mut Finding) -> bool {
        self.stray(land).is_some_and(|stray| {
            !self.reach.is_reached(stray)
                && finding.because(|why| {
                    self.explain_stray(stray, None, why);
                    Reason::LostStray { at: self.board.place(stray) }
                })
        })
    }

    /// A block with no land that no island reaches.
    pub fn lost_block(&mut self, cell: usize, finding: &mut Finding) -> bool {
        let board = self.board;
        let is_wet =
            |&cell: &usize| board.is(cell, Mark::Sea) || board.is(cell, Mark::Unknown) && !self.reach.is_reached(cell);
        board.blocks_with(cell).into_iter().find(|block| block.iter().all(is_wet)).is_some_and(|block| {
            finding.because(|why| {
                self.explain(&block, None, why);
                board.show(why, block);
                Reason::LostBlock { at: board.place(block[0]), end_at: board.place(block[3]) }
            })
        })
    }

    /// Cells that no island reaches are sea.
    pub fn out_of_reach(&mut self, cell: usize, finding: &mut Finding) -> bool {
        let Self { board, reach, flood } = self;
        let is_lost = |cell| board.is(cell, Mark::Unknown) && !reach.is_reached(cell);
        if !is_lost(cell) {
            return false;
        }
        flood.run(board, [cell], usize::MAX, |cell, _| is_lost(cell));
        let cells: Vec<usize> = flood.cells().filter(|&cell| finding.wants(board.site(cell))).collect();
        board.conclude(finding, Mark::Sea, cells.iter().copied())
            && finding.because(|why| {
                for island in self.explain(&cells, None, why) {
                    why.focus.push(self.board.islands[island].place);
                }
                if why.focus.is_empty() {
                    self.board.show(why, cells.iter().copied());
                }
                Reason::OutOfReach
            })
    }

    /// A cell on every way to a stray is land.
    pub fn stray_bottleneck(&mut self, land: usize, finding: &mut Finding) -> bool {
        let Some(stray) = self.stray(land) else { return false };
        let gate = self.reach.gate(self.board, &[stray], |cell| finding.wants(self.board.site(cell)));
        self.board.conclude(finding, Mark::Land, gate)
            && finding.because(|why| {
                self.explain_stray(stray, gate, why);
                Reason::StrayBottleneck { at: self.board.place(stray) }
            })
    }

    /// A stray that just one island reaches keeps the others off.
    pub fn only_owner(&mut self, land: usize, finding: &mut Finding) -> bool {
        let board = self.board;
        let Some(owner) = self.stray(land).and_then(|stray| self.reach.only_island(stray)) else { return false };
        let contested = board.around(land, Mark::Unknown).find_map(|exit| Some((exit, board.rival(exit, owner)?)));
        let Some((exit, rival)) = contested else { return false };
        board.conclude(finding, Mark::Sea, [exit])
            && finding.because(|why| {
                self.explain_stray(land, None, why);
                board
                    .show(why, [owner, rival].into_iter().flat_map(|island| board.members(board.islands[island].cell)));
                let [owner_at, other_at] = [owner, rival].map(|island| board.islands[island].place);
                Reason::OnlyOwner { at: board.place(land), owner_at, other_at }
            })
    }

    /// Wakes `pool-rescue` at the blocks that are at risk.
    pub fn wake_blocks(&self, agenda: &mut Agenda) {
        let board = self.board;
        board.spend(4 * board.unknown().len());
        for cell in board.unknown() {
            for block in board.blocks_with(cell) {
                // Each block is weighed once, from its first unknown cell.
                let first = block.into_iter().find(|&other| !board.is(other, Mark::Sea));
                if first == Some(cell) && self.block_at_risk(block[0]).is_some() {
                    agenda.add(block[0]);
                }
            }
        }
    }

    /// The block with this top left cell, if it has no land, and either one cell or one island that could give it some.
    /// Returns the cells that are reached, and their number.
    pub fn block_at_risk(&self, corner: usize) -> Option<([usize; 4], usize)> {
        let (mut cells, mut count) = ([0; 4], 0);
        for cell in self.board.block(corner) {
            match self.board.marks[cell] {
                Mark::Unknown if self.reach.is_reached(cell) => (cells[count], count) = (cell, count + 1),
                Mark::Unknown | Mark::Sea => {}
                Mark::Land | Mark::Rim => return None,
            }
        }
        let island =
            self.reach.only_island(cells[0]).filter(|&island| count <= 2 || self.board.need(island) <= LARGE_NEED);
        let one_island = island.is_some() && cells[..count].iter().all(|&cell| self.reach.only_island(cell) == island);
        (count == 1 || count > 1 && one_island).then_some((cells, count))
    }

    /// A block needs some land, so a cell on every way into it is land.
    pub fn pool_rescue(&mut self, corner: usize, finding: &mut Finding) -> bool {
        let Some((cells, count)) = self.block_at_risk(corner) else { return false };
        let (board, gate) =
            (self.board, self.reach.gate(self.board, &cells[..count], |cell| finding.wants(self.board.site(cell))));
        board.conclude(finding, Mark::Land, gate)
            && finding.because(|why| {
                self.explain(&board.block(corner), gate, why);
                board.show(why, board.block(corner));
                let [at, _, _, end_at] = board.block(corner).map(|cell| board.place(cell));
                if count == 1 && gate == Some(cells[0]) {
                    Reason::PoolRescueCell { at, end_at }
                } else {
                    Reason::PoolRescueRoute { at, end_at }
                }
            })
    }

    /// The root of a land cell's patch, if that is a stray with an exit.
    pub fn stray(&self, land: usize) -> Option<usize> {
        (self.board.is_stray(land) && self.board.group(land).contacts > 0).then(|| self.board.root(land))
    }

    fn explain_stray(&mut self, stray: usize, without: Option<usize>, why: &mut Why) {
        let members: Vec<usize> = self.board.members(stray).collect();
        self.explain(&members, without, why);
        self.board.show(why, members);
    }

    /// Cites the ways to some cells, and animates the nearest islands' reach. Returns those islands.
    fn explain(&mut self, targets: &[usize], without: Option<usize>, why: &mut Why) -> Vec<usize> {
        let Self { board, reach, flood } = self;
        let mut islands = reach.cite_ways(board, flood, targets, without, why);
        islands.retain(|&island| board.need(island) > 0);
        islands.truncate(SHOWN_ISLANDS);
        if islands.is_empty() {
            // Either the cells are walled off, or every island is too far away for walls to matter.
            let is_walled_off = flood.visits.len() > targets.len();
            islands.extend(nearest_growing(board, targets[0]).filter(|_| !is_walled_off));
        }
        if islands.is_empty() {
            flood.animate(board, &mut why.spread);
        }
        for &island in &islands {
            let need = board.need(island);
            flood.run(board, board.members(board.islands[island].cell), usize::MAX, |cell, depth| {
                let is_open = depth <= need && Some(cell) != without && in_zone(board, island, cell);
                is_open && reach.is_reached(if board.is(cell, Mark::Land) { board.root(cell) } else { cell })
            });
            flood.animate(board, &mut why.spread);
        }
        islands
    }
}

/// The island that would come closest to a cell if nothing were in its way.
fn nearest_growing(board: &Board, cell: usize) -> Option<usize> {
    let Cell { row, col } = board.place(cell);
    board.spend(board.islands.len());
    (0..board.islands.len()).filter(|&island| board.must_grow(island)).min_by_key(|&island| {
        let Island { place, size, .. } = board.islands[island];
        (row.abs_diff(place.row) + col.abs_diff(place.col)).saturating_sub(size)
    })
}
