//! The sea's connectivity, kept up from the land's side.
//!
//! Land cells that touch, even at a corner, form a *barrier*, and the wall is one too. The rest of the board comes
//! apart exactly when a barrier meets itself, so a cell is a cut cell of the sea exactly when one barrier touches it
//! from two sides. That is a local test, and only cells beside the smaller of two merging barriers need it again.

use super::grid::{Grid, Spot};
use crate::partition::{Merge, Partition};
use crate::seen::Seen;

const NONE: u32 = u32::MAX;

/// For each pattern of land around a cell, one position in each run of it, as a bit set. Only a gap that shares a
/// side with the cell ends a run.
const RUNS: [u8; 256] = {
    let mut table = [0; 256];
    let mut pattern = 0;
    while pattern < 256 {
        let land = pattern as u8;
        // A corner between two sides of land counts as land. A run then starts wherever land follows a gap.
        let bridged = land | (land.rotate_left(1) & land.rotate_right(1) & 0b1010_1010);
        let starts = bridged & !bridged.rotate_left(1);
        table[pattern] = if starts.count_ones() > 1 { starts } else { 0 };
        pattern += 1;
    }
    table
};

/// Land at `gap` completes a ring: one barrier runs from `ends[0]` to `ends[1]`, both of which touch `gap`.
#[derive(Clone, Copy)]
pub(super) struct Ring {
    pub gap: Spot,
    pub ends: [Spot; 2],
}

/// The marks that barriers read, and what they conclude.
pub(super) trait MarkSource {
    type Conflict;

    fn is_sea(&self, spot: Spot) -> bool;

    fn is_unknown(&self, spot: Spot) -> bool;

    /// The ring would part these two sea cells, so its gap is sea.
    fn keep_open(&mut self, ring: Ring, ponds: [Spot; 2]) -> Result<(), Self::Conflict>;

    /// The ring is closed, and parts these cells from a sea cell, so they are land.
    fn drain(&mut self, ring: Ring, pond: Spot, pocket: &[u32]) -> Result<(), Self::Conflict>;
}

#[derive(Clone, Copy)]
struct Node {
    is_barrier: bool,
    /// A cut cell to test again if this cell becomes sea. A stale one does no harm.
    guard: u32,
    /// Which of the eight neighbours are in barriers.
    around: u8,
}

pub(super) struct Barriers {
    grid: Grid,
    nodes: Vec<Node>,
    partition: Partition,
    /// Each cell added, with the number of merges before it.
    added: Vec<(u32, u32)>,
    merges: Vec<Merge>,
    /// Cells that may have become cut cells.
    suspects: Vec<u32>,
    seen: Seen,
    sides: [Vec<u32>; 2],
    /// Whether a ring has ever closed while neither side had sea, which the local test cannot follow up.
    pub lost_track: bool,
    pub work: usize,
}

impl Barriers {
    pub fn new(grid: Grid) -> Self {
        let mut nodes = vec![Node { is_barrier: true, guard: NONE, around: 0 }; grid.len()];
        let mut suspects = Vec::with_capacity(grid.len());
        for (row, spots) in grid.rows().enumerate() {
            let walls = if row == 0 { 0b1000_0011 } else { 0 } | if row + 1 == grid.height { 0b0011_1000 } else { 0 };
            nodes[spots.clone()].fill(Node { is_barrier: false, guard: NONE, around: walls });
            nodes[spots.start].around |= 0b1110_0000;
            nodes[spots.end - 1].around |= 0b0000_1110;
            if grid.width == 1 || grid.height == 1 {
                suspects.extend(spots.map(|spot| spot as u32));
            }
        }
        let mut partition = Partition::new(grid.len());
        partition.anchor(0, (0..grid.len()).filter(|&spot| nodes[spot].is_barrier));
        Self {
            grid,
            nodes,
            partition,
            added: Vec::with_capacity(grid.len()),
            merges: Vec::with_capacity(grid.len()),
            suspects,
            seen: Seen::new(grid.len()),
            sides: Default::default(),
            lost_track: false,
            work: 0,
        }
    }

    /// Adds a land cell, and follows up any ring that it closes.
    pub fn add_land<W: MarkSource>(&mut self, spot: Spot, waters: &mut W) -> Result<(), W::Conflict> {
        self.test(spot, true, waters)?;
        self.added.push((spot as u32, self.merges.len() as u32));
        let node = &mut self.nodes[spot];
        node.is_barrier = true;
        let (mut touching, around) = (node.around, self.grid.around(spot));
        for (side, near) in around.into_iter().enumerate() {
            self.nodes[near].around |= 1 << (side ^ 4);
        }
        if touching == 0 {
            self.suspect_around(spot);
        }
        while touching != 0 {
            if let Some(merge) = self.partition.plan(spot, around[touching.trailing_zeros() as usize]) {
                self.suspect_around(merge.small);
                self.partition.merge(merge);
                self.merges.push(merge);
            }
            touching &= touching - 1;
        }
        Ok(())
    }

    /// Notes a new sea cell.
    #[inline]
    pub fn add_sea(&mut self, spot: Spot) {
        if self.nodes[spot].guard != NONE {
            self.suspects.push(self.nodes[spot].guard);
        }
    }

    /// Tests the cells that may have become cut cells.
    pub fn settle<W: MarkSource>(&mut self, waters: &mut W) -> Result<(), W::Conflict> {
        while let Some(spot) = self.suspects.pop() {
            if waters.is_unknown(spot as usize) {
                self.test(spot as usize, false, waters)?;
            }
        }
        Ok(())
    }

    /// Takes back the land cells from `spot` on, if it was added.
    pub fn remove_land(&mut self, spot: Spot) {
        while self.nodes[spot].is_barrier
            && let Some((last, merges)) = self.added.pop()
        {
            self.merges.drain(merges as usize..).rev().for_each(|merge| self.partition.part(merge));
            self.nodes[last as usize].is_barrier = false;
            for (side, near) in self.grid.around(last as usize).into_iter().enumerate() {
                self.nodes[near].around &= !(1 << (side ^ 4));
            }
        }
    }

    pub fn forget_suspects(&mut self) {
        self.suspects.clear();
    }

    #[inline]
    fn suspect_around(&mut self, barrier: usize) {
        for spot in self.partition.members(barrier) {
            self.work += 8;
            let (mut free, around) = (!self.nodes[spot].around, self.grid.around(spot));
            while free != 0 {
                let near = around[free.trailing_zeros() as usize];
                if RUNS[usize::from(self.nodes[near].around)] != 0 {
                    self.suspects.push(near as u32);
                }
                free &= free - 1;
            }
        }
    }

    /// Follows up each ring that land at `gap` closes, or would close.
    #[inline]
    fn test<W: MarkSource>(&mut self, gap: Spot, is_land: bool, waters: &mut W) -> Result<(), W::Conflict> {
        let (mut runs, around) = (RUNS[usize::from(self.nodes[gap].around)], self.grid.around(gap));
        while runs != 0 {
            let from = runs.trailing_zeros() as usize;
            runs &= runs - 1;
            let mut later = runs;
            while later != 0 {
                let to = later.trailing_zeros() as usize;
                later &= later - 1;
                if self.partition.set_of(around[from]) == self.partition.set_of(around[to]) {
                    self.follow_up(gap, [from, to], is_land, waters)?;
                }
            }
        }
        Ok(())
    }

    fn follow_up<W: MarkSource>(
        &mut self,
        gap: Spot,
        [from, to]: [usize; 2],
        is_land: bool,
        waters: &mut W,
    ) -> Result<(), W::Conflict> {
        let around = self.grid.around(gap);
        let ring = Ring { gap, ends: [around[from], around[to]] };
        self.seen.clear();
        self.seen.insert(gap);
        let ponds = [(0, from..to), (1, to..from + 8)]
            .map(|(side, arc)| self.find_sea(side, arc.filter(|at| at % 2 == 0).map(|at| around[at % 8]), waters));
        match ponds {
            [Some(one), Some(other)] => return waters.keep_open(ring, [one, other]),
            [Some(pond), None] if is_land => return waters.drain(ring, pond, &self.sides[1]),
            [None, Some(pond)] if is_land => return waters.drain(ring, pond, &self.sides[0]),
            _ if is_land => {
                self.lost_track |=
                    self.sides.iter().all(|side| side.iter().any(|&spot| waters.is_unknown(spot as usize)));
            }
            _ => {
                for (side, _) in self.sides.iter().zip(ponds).filter(|(_, pond)| pond.is_none()) {
                    side.iter().for_each(|&spot| self.nodes[spot as usize].guard = gap as u32);
                }
            }
        }
        Ok(())
    }

    /// Floods one side of a ring as far as its nearest sea cell. If it has none, `sides[side]` is all of it.
    #[inline]
    fn find_sea(&mut self, side: usize, starts: impl Iterator<Item = Spot>, waters: &impl MarkSource) -> Option<Spot> {
        let flood = &mut self.sides[side];
        flood.clear();
        let mut reaches_sea = |spot: Spot, flood: &mut Vec<u32>| {
            self.work += 2;
            if !self.nodes[spot].is_barrier && self.seen.insert(spot) {
                if waters.is_sea(spot) {
                    return true;
                }
                flood.push(spot as u32);
            }
            false
        };
        let mut found = starts.into_iter().find(|&start| reaches_sea(start, flood));
        let mut next = 0;
        while found.is_none() {
            found = self.grid.beside(*flood.get(next)? as usize).into_iter().find(|&near| reaches_sea(near, flood));
            next += 1;
        }
        found
    }
}
