//! Steers the learning strategy's decisions: towards a solution that the walk has found.

use shima_engine::{Lit, Trail};

use super::variables::Variables;
use super::walk::{Outset, Walk};

/// The walk gets one unit of work for this many of the search's.
const SEARCH_PER_WALK: u64 = 2;
/// The most work between two chances to pause.
const WALK_SLICE: u64 = 100_000;

pub(super) struct Guide {
    outset: Outset,
    walk: Option<Walk>,
    /// The work that the walk has had, and may have before the search goes on.
    walked: u64,
    allowed: u64,
    /// What is left to decide of the walk's solution.
    route: Vec<Lit>,
}

impl Guide {
    pub fn new(outset: Outset) -> Self {
        Self { outset, walk: None, walked: 0, allowed: 0, route: Vec::new() }
    }

    /// At a restart, the walk may catch up with its share of the work.
    pub fn restarted(&mut self, trail: &Trail) {
        self.route.clear();
        self.allowed = (trail.work() - self.walked) / SEARCH_PER_WALK;
    }

    /// Walks for a slice, and returns whether there is more walking to do.
    pub fn explore(&mut self, variables: &Variables, trail: &mut Trail) -> bool {
        if self.walked >= self.allowed {
            return false;
        }
        let walk = self.walk.get_or_insert_with(|| Walk::new(&self.outset, variables.grid, &variables.marks));
        let (work, found) = walk.run(WALK_SLICE as usize);
        trail.spend(work.max(1));
        self.walked += work.max(1) as u64;
        if found || work == 0 {
            self.allowed = 0;
        }
        if found {
            let value = |sea: Lit| Lit::new(sea.var(), walk.is_sea(variables.all[sea.var()].spot as usize));
            self.route.extend(variables.sea_lits().map(value));
        }
        self.walked < self.allowed
    }

    pub fn next_step(&mut self, trail: &Trail) -> Option<Lit> {
        std::iter::from_fn(|| self.route.pop()).find(|&lit| trail.is_open(lit))
    }
}
