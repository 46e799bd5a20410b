//! Steers the learning strategy's decisions: towards a solution that the walk has found.

use shima_engine::{Lit, Trail};

use super::variables::Variables;
use super::walk::{Walk, WalkStart};

/// The walk gets half as much work as the search, but between these totals twice as much. Few published puzzles last as
/// long as the first, and a board that is still open after the second is more likely to need a proof.
const WALKING_SEASON: std::ops::Range<u64> = 5_000_000..1_000_000_000;
/// The most work between two chances to pause.
const WALK_SLICE: usize = 100_000;
/// The search is getting on well if it has settled one in this many of the open variables since the last restart.
const GOOD_PROGRESS: usize = 20;

pub(super) struct Guide {
    walk_start: WalkStart,
    walk: Option<Walk>,
    /// The work that the walk may do before the search goes on.
    credit: u64,
    /// The work done, and the number of facts known, when the search last took over.
    work: u64,
    facts: usize,
    /// What is left to decide of the walk's solution.
    route: Vec<Lit>,
}

impl Guide {
    pub fn new(walk_start: WalkStart) -> Self {
        Self { walk_start, walk: None, credit: 0, work: 0, facts: 0, route: Vec::new() }
    }

    /// At a restart the walk gets its share of the work, unless the search is getting on well.
    pub fn restarted(&mut self, trail: &Trail) {
        self.route.clear();
        let (facts, open) = (trail.lits().len(), trail.vars() + 1 - self.facts);
        if (facts - self.facts) * GOOD_PROGRESS < open {
            let searched = trail.work() - self.work;
            self.credit = if WALKING_SEASON.contains(&trail.work()) { 2 * searched } else { searched / 2 };
        }
        (self.work, self.facts) = (trail.work(), facts);
    }

    /// Walks for a slice, and returns whether there is more walking to do.
    pub fn explore(&mut self, variables: &Variables, trail: &mut Trail) -> bool {
        if self.credit == 0 {
            return false;
        }
        let walk = self.walk.get_or_insert_with(|| Walk::new(&self.walk_start, variables.grid, &variables.marks));
        let (work, found) = walk.run(WALK_SLICE);
        trail.spend(work);
        self.work += work as u64;
        self.credit = if found || work == 0 { 0 } else { self.credit.saturating_sub(work as u64) };
        if found {
            let value = |sea: Lit| Lit::new(sea.var(), walk.is_sea(variables.all[sea.var()].spot as usize));
            self.route.extend(variables.sea_lits().map(value));
        }
        self.credit > 0
    }

    pub fn next_step(&mut self, trail: &Trail) -> Option<Lit> {
        std::iter::from_fn(|| self.route.pop()).find(|&lit| trail.is_open(lit))
    }
}
