//! The sea's connectivity, kept up from the land's side.
//!
//! Land cells that touch, even at a corner, form a *barrier*, and the wall is one too. The rest of the board comes
//! apart exactly when a barrier meets itself, so a cell is a cut cell of the sea exactly when one barrier touches it
//! from two sides. That is a local test, and only cells beside the smaller of two merging barriers need it again.

use super::grid::{Grid, Seen, Spot};

const NONE: u32 = u32::MAX;
const WALL: u32 = 0;

/// For each pattern of land around a cell, one position in each run of it, as a bit set. Only a gap that shares a
/// side with the cell ends a run.
pub(super) const RUNS: [u8; 256] = {
    let mut table = [0; 256];
    let mut pattern = 0;
    while pattern < 256 {
        let land = pattern as u8;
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
pub(super) trait Waters {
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
    /// The barrier that the cell is in, named by one of its cells.
    barrier: u32,
    /// The barrier's next cell, in a circle.
    next: u32,
    /// At the cell that names a barrier, its size.
    size: u32,
    /// A cut cell to test again if this cell becomes sea. A stale one does no harm.
    guard: u32,
    /// Which of the eight neighbours are in barriers.
    around: u8,
}

pub(super) struct Barriers {
    grid: Grid,
    nodes: Vec<Node>,
    /// Each change that can be undone: a cell added (paired with `NONE`), or a barrier and the one that it joined.
    log: Vec<(u32, u32)>,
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
        let mut nodes = vec![Node { barrier: WALL, next: WALL, size: NONE / 2, guard: NONE, around: 0 }; grid.len()];
        let mut suspects = Vec::with_capacity(grid.len());
        for (row, spots) in grid.rows().enumerate() {
            let walls = if row == 0 { 0b1000_0011 } else { 0 } | if row + 1 == grid.height { 0b0011_1000 } else { 0 };
            nodes[spots.clone()].fill(Node { barrier: NONE, next: NONE, size: 1, guard: NONE, around: walls });
            nodes[spots.start].around |= 0b1110_0000;
            nodes[spots.end - 1].around |= 0b0000_1110;
            if grid.width == 1 || grid.height == 1 {
                suspects.extend(spots.map(|spot| spot as u32));
            }
        }
        let (log, seen) = (Vec::with_capacity(grid.len()), Seen::new(grid.len()));
        Self { grid, nodes, log, suspects, seen, sides: Default::default(), lost_track: false, work: 0 }
    }

    /// Adds a land cell, and follows up any ring that it closes.
    pub fn add_land<W: Waters>(&mut self, spot: Spot, waters: &mut W) -> Result<(), W::Conflict> {
        self.test(spot, true, waters)?;
        self.log.push((spot as u32, NONE));
        let node = &mut self.nodes[spot];
        (node.barrier, node.next) = (spot as u32, spot as u32);
        let (mut touching, around) = (node.around, self.grid.around(spot));
        for (side, near) in around.into_iter().enumerate() {
            self.nodes[near].around |= 1 << (side ^ 4);
        }
        if touching == 0 {
            self.suspect_around(spot);
        }
        while touching != 0 {
            let other = self.nodes[around[touching.trailing_zeros() as usize]].barrier;
            self.merge(self.nodes[spot].barrier, other);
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
    pub fn settle<W: Waters>(&mut self, waters: &mut W) -> Result<(), W::Conflict> {
        while let Some(spot) = self.suspects.pop() {
            if waters.is_unknown(spot as usize) {
                self.test(spot as usize, false, waters)?;
            }
        }
        Ok(())
    }

    /// Takes back the land cells from `spot` on, if it was added.
    pub fn remove_land(&mut self, spot: Spot) {
        while self.nodes[spot].barrier != NONE {
            let Some((first, joined)) = self.log.pop() else { break };
            if joined == NONE {
                self.nodes[first as usize].barrier = NONE;
                for (side, near) in self.grid.around(first as usize).into_iter().enumerate() {
                    self.nodes[near].around &= !(1 << (side ^ 4));
                }
            } else {
                self.splice(first, joined);
                self.nodes[joined as usize].size -= self.nodes[first as usize].size;
                self.rename(first, first, |_, _| {});
            }
        }
    }

    pub fn forget_suspects(&mut self) {
        self.suspects.clear();
    }

    #[inline]
    fn merge(&mut self, one: u32, other: u32) {
        if one == other {
            return;
        }
        let is_smaller = self.nodes[one as usize].size <= self.nodes[other as usize].size;
        let (small, large) = if is_smaller { (one, other) } else { (other, one) };
        self.rename(small, large, Self::suspect_around);
        self.splice(small, large);
        self.nodes[large as usize].size += self.nodes[small as usize].size;
        self.log.push((small, large));
    }

    /// Joins two circles into one, or parts them again.
    fn splice(&mut self, one: u32, other: u32) {
        let next = self.nodes[one as usize].next;
        self.nodes[one as usize].next = std::mem::replace(&mut self.nodes[other as usize].next, next);
    }

    #[inline]
    fn rename(&mut self, first: u32, barrier: u32, mut visit: impl FnMut(&mut Self, Spot)) {
        let mut spot = first as usize;
        loop {
            self.nodes[spot].barrier = barrier;
            visit(self, spot);
            spot = self.nodes[spot].next as usize;
            if spot == first as usize {
                break;
            }
        }
    }

    #[inline]
    fn suspect_around(&mut self, spot: Spot) {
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

    /// Follows up each ring that land at `gap` closes, or would close.
    #[inline]
    fn test<W: Waters>(&mut self, gap: Spot, is_land: bool, waters: &mut W) -> Result<(), W::Conflict> {
        let (mut runs, around) = (RUNS[usize::from(self.nodes[gap].around)], self.grid.around(gap));
        while runs != 0 {
            let from = runs.trailing_zeros() as usize;
            runs &= runs - 1;
            let mut later = runs;
            while later != 0 {
                let to = later.trailing_zeros() as usize;
                later &= later - 1;
                if self.nodes[around[from]].barrier == self.nodes[around[to]].barrier {
                    self.follow_up(gap, [from, to], is_land, waters)?;
                }
            }
        }
        Ok(())
    }

    fn follow_up<W: Waters>(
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
    fn find_sea(&mut self, side: usize, starts: impl Iterator<Item = Spot>, waters: &impl Waters) -> Option<Spot> {
        let flood = &mut self.sides[side];
        flood.clear();
        let mut reaches_sea = |spot: Spot, flood: &mut Vec<u32>| {
            self.work += 2;
            if self.nodes[spot].barrier == NONE && self.seen.insert(spot) {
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
