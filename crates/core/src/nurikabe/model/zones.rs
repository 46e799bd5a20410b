//! The cells that each unfinished island can reach, by flood fill from its exits.

use std::ops::Range;

use super::grid::{Grid, Mark};
use super::journal::{Cause, Journal};
use super::root::{Deduction, NOBODY, Root, UNLIMITED};
use crate::seen::Seen;

/// Past this many cells in all zones, the remaining islands share one zone. It bounds the model's memory.
pub(super) const MAX_ZONE_CELLS: usize = 300_000;

pub(super) struct Zone {
    /// The island, or `None` for the one zone that the *crowd* shares.
    pub island: Option<usize>,
    /// Its cells within `Zones::spots`, nearest first.
    pub spots: Range<usize>,
    /// How many of them are exits.
    pub exits: usize,
}

pub(super) struct Zones {
    pub zones: Vec<Zone>,
    pub spots: Vec<u32>,
    /// The islands that share a zone.
    pub crowd: Vec<usize>,
    limit: usize,
    seen: Seen,
}

impl Zones {
    pub fn new(grid: Grid, limit: usize) -> Self {
        Self { zones: Vec::new(), spots: Vec::new(), crowd: Vec::new(), limit, seen: Seen::new(grid.len()) }
    }

    pub fn find(&mut self, root: &Root<impl Journal>) {
        self.zones.clear();
        self.spots.clear();
        self.spots.reserve(root.grid.len());
        self.crowd.clear();
        // Small islands go first, so that it is the large ones that have to share.
        for needs in [1..8, 8..32, 32..UNLIMITED] {
            for (index, island) in root.islands.iter().enumerate().filter(|(_, island)| needs.contains(&island.need)) {
                if self.spots.len() < self.limit {
                    self.flood(Some(index), root.exits(index), island.need, root);
                } else {
                    self.crowd.push(index);
                }
            }
        }
        if !self.crowd.is_empty() {
            let exits: Vec<_> = self.crowd.iter().flat_map(|&index| root.exits(index)).collect();
            self.flood(None, exits.into_iter(), UNLIMITED, root);
        }
    }

    #[inline]
    fn flood(
        &mut self,
        island: Option<usize>,
        exits: impl Iterator<Item = usize>,
        need: u32,
        root: &Root<impl Journal>,
    ) {
        let start = self.spots.len();
        self.seen.clear();
        self.spots.extend(exits.map(|spot| spot as u32));
        let (exits, mut layer) = (self.spots.len() - start, start..self.spots.len());
        for _ in 1..need {
            for at in layer.clone() {
                for near in root.grid.beside(self.spots[at] as usize) {
                    if root.can_be_land(near) && root.island_at[near] == NOBODY && self.seen.insert(near) {
                        self.spots.push(near as u32);
                    }
                }
            }
            layer = layer.end..self.spots.len();
            if layer.is_empty() {
                break;
            }
        }
        self.zones.push(Zone { island, spots: start..self.spots.len(), exits });
    }

    /// Fills the zones that have no cell to spare, and shades the cells that are in none.
    pub fn conclude(&mut self, root: &mut Root<impl Journal>) -> Deduction {
        let known = root.cells.marked.len();
        self.seen.clear();
        for &spot in &self.spots {
            self.seen.insert(spot as usize);
        }
        for spot in 0..root.grid.len() {
            if root.can_be_land(spot) && root.island_at[spot] == NOBODY && !self.seen.contains(spot) {
                root.cells.set(spot, Mark::Sea, Cause::Unreached { known })?;
            }
        }
        for zone in &self.zones {
            let Some(island) = zone.island.map(|island| &root.islands[island]) else { continue };
            let (Some(need), cause) = (island.exact_need(), Cause::Room { clue: island.clue, known }) else { continue };
            if zone.spots.len() < need as usize {
                return Err(root.cells.fail(cause));
            }
            if zone.spots.len() == need as usize {
                self.spots[zone.spots.clone()]
                    .iter()
                    .try_for_each(|&spot| root.cells.set(spot as usize, Mark::Land, cause))?;
            }
        }
        Ok(())
    }
}
