//! Local search for a solution, for the loose boards that a setter starts from.
//!
//! A few large or `?` islands on an open board have countless solutions, and yet clause learning is slow to hit one.
//! The walk keeps the sea connected and the islands whole and apart, and flips single cells at random, in favour of
//! fewer pools and right sizes. It proves nothing: what it finds only steers the engine's decisions.

use rand_core::RngCore;
use rand_pcg::Pcg32;

use super::barriers::RUNS;
use super::grid::{Grid, Mark, Spot};
use super::root::{NOBODY, Root};
use crate::seen::Seen;

const SEA: u16 = NOBODY;
const WALL: u16 = NOBODY - 1;
/// The odds against a flip that adds one fault, and so on by powers. The walk takes each in turn.
const RELUCTANCE: [u32; 4] = [12, 5, 30, 8];
/// The flips tried for each free cell before the reluctance changes.
const SWEEPS: usize = 400;

/// In a pattern of the eight cells around a spot, clockwise from above, the four that share a side with it.
const SIDES: u8 = 0b0101_0101;

/// The corners that a pattern fills: a side, the next side, and the cell between. Each makes a 2×2 block with the spot.
fn filled_corners(pattern: u8) -> u32 {
    (pattern & pattern.rotate_right(1) & pattern.rotate_right(2) & SIDES).count_ones()
}

/// Whether an island with this pattern around one of its cells stays in one piece without that cell.
///
/// A filled corner joins two sides, so sides less corners is the number of groups that the sides form. If it is one,
/// any path through the cell can go round it. The test is local, so it also refuses a flip that a detour would allow.
fn stays_joined(pattern: u8) -> bool {
    (pattern & SIDES).count_ones() - filled_corners(pattern) == 1
}

/// What a walk starts from. It is kept for every search, and few of them get as far as walking.
pub(super) struct WalkStart {
    island_at: Vec<u16>,
    needs: Vec<Option<i32>>,
}

impl WalkStart {
    pub fn new(root: &Root) -> Self {
        let needs = root.islands.iter().map(|island| island.exact_need().map(|need| need as i32));
        Self { island_at: root.island_at.clone(), needs: needs.collect() }
    }
}

pub(super) struct Walk {
    grid: Grid,
    /// Each spot's island, `SEA` or `WALL`.
    labels: Vec<u16>,
    /// The cells that may flip, and whether each has to end as land.
    free: Vec<(u32, bool)>,
    /// The cells that each numbered island lacks; negative if it has too many.
    needs: Vec<Option<i32>>,
    /// Pools, cells too many or too few, and sea that has to be land.
    faults: i32,
    last_found: Vec<u16>,
    tried: usize,
    random: Pcg32,
    seen: Seen,
    floods: [Vec<u32>; 4],
    flood_of: Vec<u8>,
    work: usize,
}

impl Walk {
    pub fn new(walk_start: &WalkStart, grid: Grid, marks: &[Mark]) -> Self {
        let label = |(mark, &island): (&Mark, &u16)| match mark {
            Mark::Wall => WALL,
            Mark::Land => island,
            _ => SEA,
        };
        let labels: Vec<u16> = marks.iter().zip(&walk_start.island_at).map(label).collect();
        let free = (0..grid.len()).filter(|&spot| labels[spot] == SEA && marks[spot] != Mark::Sea);
        let free: Vec<_> = free.map(|spot| (spot as u32, marks[spot] == Mark::Land)).collect();
        let is_pool =
            |&spot: &Spot| labels[spot] == SEA && grid.blocks(spot)[0].iter().all(|&near| labels[near] == SEA);
        let misplaced = grid.rows().flatten().filter(is_pool).count() + free.iter().filter(|cell| cell.1).count();
        Self {
            grid,
            faults: misplaced as i32 + walk_start.needs.iter().flatten().sum::<i32>(),
            labels,
            free,
            needs: walk_start.needs.clone(),
            last_found: Vec::new(),
            tried: 0,
            random: Pcg32::new(1, 1),
            seen: Seen::new(grid.len()),
            floods: Default::default(),
            flood_of: vec![0; grid.len()],
            work: 0,
        }
    }

    /// Walks for about `budget` units of work. Returns the work done, and whether it has stopped on a new solution.
    pub fn run(&mut self, budget: usize) -> (usize, bool) {
        self.work = 0;
        let reluctance = RELUCTANCE[self.tried / (SWEEPS * self.free.len().max(1)) % RELUCTANCE.len()];
        while self.work < budget && !self.free.is_empty() {
            // Scaling a 32-bit number picks a cell without a division.
            let pick = (u64::from(self.random.next_u32()) * self.free.len() as u64) >> 32;
            let (spot, must_be_land) = self.free[pick as usize];
            self.tried = self.tried.wrapping_add(1) & u32::MAX as usize;
            self.work += 4;
            if self.try_flip(spot as usize, must_be_land, reluctance)
                && self.faults == 0
                && self.labels != self.last_found
            {
                self.last_found.clone_from(&self.labels);
                return (self.work, true);
            }
        }
        (self.work, false)
    }

    pub fn is_sea(&self, spot: Spot) -> bool {
        self.labels[spot] == SEA
    }

    fn try_flip(&mut self, spot: Spot, must_be_land: bool, reluctance: u32) -> bool {
        let around = self.grid.around(spot).map(|near| self.labels[near]);
        let sides = [around[0], around[2], around[4], around[6]];
        // Only a cell on the coast of exactly one island may flip. Islands have lower labels than wall and sea.
        let island = sides.into_iter().min().unwrap_or(SEA);
        if island >= WALL || !sides.contains(&SEA) || sides.iter().any(|&side| side != island && side < WALL) {
            return false;
        }
        let pattern = |label: u16| (0..8).fold(0_u8, |bits, at| bits | u8::from(around[at] == label) << at);
        let (sea, step) = (pattern(SEA), if self.is_sea(spot) { -1 } else { 1 });
        let need = self.needs[usize::from(island)];
        // Flooding the cell makes a pool at each corner that the sea fills, and leaves its island a cell shorter.
        let change = step * (filled_corners(sea) as i32 + i32::from(must_be_land))
            + need.map_or(0, |need| (need + step).abs() - need.abs());
        if change > 0 && self.random.next_u32() > u32::MAX / reluctance.saturating_pow(change as u32) {
            return false;
        }
        // New land can only cut the sea, and new sea only its island.
        let keeps_all_whole = if self.is_sea(spot) {
            !self.closes_ring(spot, RUNS[usize::from(!sea)])
        } else {
            stays_joined(pattern(island))
        };
        if keeps_all_whole {
            self.labels[spot] = if self.is_sea(spot) { island } else { SEA };
            self.needs[usize::from(island)] = need.map(|need| need + step);
            self.faults += change;
        }
        keeps_all_whole
    }

    /// Whether two of these runs of land around a spot are one barrier. Floods take turns until one is left.
    fn closes_ring(&mut self, spot: Spot, runs: u8) -> bool {
        if runs == 0 {
            return false;
        }
        self.seen.clear();
        self.floods.iter_mut().for_each(Vec::clear);
        let starts = self.grid.around(spot).into_iter().enumerate().filter(|(at, _)| runs >> at & 1 == 1);
        if starts.enumerate().any(|(flood, (_, start))| self.meets_another(flood, start)) {
            return true;
        }
        for turn in 0.. {
            // A flood that has reached the wall is never done, since another may reach it too.
            let walled = self.seen.contains(0).then(|| usize::from(self.flood_of[0]));
            if (0..4).filter(|&flood| turn < self.floods[flood].len() || walled == Some(flood)).count() < 2 {
                break;
            }
            for flood in 0..4 {
                let Some(&from) = self.floods[flood].get(turn) else { continue };
                self.work += 6;
                if self
                    .grid
                    .around(from as usize)
                    .into_iter()
                    .any(|near| !self.is_sea(near) && self.meets_another(flood, near))
                {
                    return true;
                }
            }
        }
        false
    }

    #[inline]
    fn meets_another(&mut self, flood: usize, spot: Spot) -> bool {
        // Spot 0 stands for all of the wall.
        let spot = if self.labels[spot] == WALL { 0 } else { spot };
        if self.seen.insert(spot) {
            self.flood_of[spot] = flood as u8;
            self.floods[flood].extend((spot > 0).then_some(spot as u32));
        }
        usize::from(self.flood_of[spot]) != flood
    }
}
