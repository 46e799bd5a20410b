//! Several solutions: what they all share, and where they differ.
//!
//! Invariant: at each site, the values *seen* in solutions lie within the bounds that are *forced*. A site is settled
//! when the two are equal. Each question to the solver widens the first or narrows the second.

use serde::{Deserialize, Serialize};

use crate::explain::{Explainer, RuleSet};
use crate::layout::{middle, sites_around};
use crate::task::{Meter, Probe, patience};
use crate::{Bounds, Fact, Position, Puzzle};

/// The number of sites that may move in a first, cheap try at another solution.
const NEARBY: usize = 48;
/// Hard questions are put off, and asked again with this many times the work.
const MORE_PATIENCE: u64 = 8;

/// How the solutions of a draft differ.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Ambiguity {
    /// Two of the solutions.
    pub solutions: [Position; 2],
    /// Bounds that are proved to hold in every solution.
    pub forced: Position,
    /// The sites that are proved to differ between solutions, in order.
    pub open: Vec<usize>,
    /// Whether every site is settled, so that nothing more is forced and nothing more is open.
    pub complete: bool,
}

pub(super) async fn find(puzzle: &Puzzle, solutions: [&Position; 2], meter: &Meter, show: &dyn Fn(Ambiguity)) {
    let mut survey = Survey::new(puzzle, Position::start(puzzle), solutions[0]);
    survey.admit(solutions[1]);
    let show = |survey: &Survey, complete| {
        let (solutions, forced) = (solutions.map(Position::clone), survey.forced.clone());
        show(Ambiguity { solutions, forced, open: survey.open().collect(), complete });
    };
    show(&survey, false);
    survey.deduce(meter).await;
    let mut limit = patience(puzzle) / MORE_PATIENCE;
    while survey.unsettled().next().is_some() {
        for site in survey.unsettled().collect::<Vec<_>>() {
            if survey.question(site).is_some() {
                show(&survey, false);
                survey.try_nearby(site, meter, limit).await;
                survey.settle(site, meter, limit).await;
            }
        }
        limit = limit.saturating_mul(MORE_PATIENCE);
    }
    show(&survey, true);
}

/// Finds the range of each site's values, among the solutions that agree with a frame.
pub(super) struct Survey<'a> {
    puzzle: &'a Puzzle,
    forced: Position,
    seen: Vec<Bounds>,
    latest: Position,
}

impl<'a> Survey<'a> {
    /// `solution` must agree with `frame`.
    pub fn new(puzzle: &'a Puzzle, frame: Position, solution: &Position) -> Self {
        Self { puzzle, forced: frame, seen: solution.sites().to_vec(), latest: solution.clone() }
    }

    /// The sites known to differ between solutions.
    pub fn open(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.seen.len()).filter(|&site| self.seen[site].is_open())
    }

    pub fn unsettled(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.seen.len()).filter(|&site| self.question(site).is_some())
    }

    pub fn admit(&mut self, solution: &Position) {
        for (seen, value) in self.seen.iter_mut().zip(solution.sites()) {
            *seen = Bounds::new(seen.min.min(value.min), seen.max.max(value.max));
        }
        self.latest.clone_from(solution);
    }

    /// Values that a site may have but has not been seen with, and what is left if it cannot have them.
    fn question(&self, site: usize) -> Option<[Bounds; 2]> {
        let (forced, seen) = (self.forced.sites()[site], self.seen[site]);
        if forced.min < seen.min {
            Some([Bounds::new(forced.min, seen.min - 1), Bounds::new(seen.min, forced.max)])
        } else if forced.max > seen.max {
            Some([Bounds::new(seen.max + 1, forced.max), Bounds::new(forced.min, seen.max)])
        } else {
            None
        }
    }

    /// Adds what the easy rules force, which saves a question for each of those sites.
    pub async fn deduce(&mut self, meter: &Meter) {
        let mut explainer = Explainer::from_position(self.puzzle, &self.forced, RuleSet::ALL.up_to(2));
        meter.scan(self.puzzle).await;
        meter.explain(&mut explainer, u64::MAX, &mut drop).await;
        self.forced.clone_from(explainer.position());
    }

    /// Looks for a new value at a site by changing a known solution only near it.
    async fn try_nearby(&mut self, site: usize, meter: &Meter, limit: u64) {
        let Some([unseen, _]) = self.question(site) else { return };
        let movable = (0..self.seen.len()).filter(|&site| self.forced.sites()[site].is_open());
        let movable = sites_around(self.puzzle, movable, middle(self.puzzle, site));
        if movable.len() > 2 * NEARBY {
            let mut position = frame(&self.forced, &self.latest, &movable[..NEARBY]);
            position.set(Fact { site, bounds: unseen });
            if let Probe::Found(solution) = meter.probe(self.puzzle, &position, limit).await {
                self.admit(&solution);
            }
        }
    }

    /// Settles a site, and returns true, unless a question needs more than `limit` units of work.
    pub async fn settle(&mut self, site: usize, meter: &Meter, limit: u64) -> bool {
        while let Some([unseen, rest]) = self.question(site) {
            let mut position = self.forced.clone();
            position.set(Fact { site, bounds: unseen });
            match meter.probe(self.puzzle, &position, limit).await {
                Probe::Found(solution) => self.admit(&solution),
                Probe::Impossible => {
                    self.forced.set(Fact { site, bounds: rest });
                    self.deduce(meter).await;
                }
                Probe::Unsettled => return false,
            }
        }
        true
    }
}

/// A solution with some sites set free, as far as `loose` allows.
pub(super) fn frame(loose: &Position, solution: &Position, free: &[usize]) -> Position {
    let mut frame = solution.clone();
    free.iter().for_each(|&site| frame.set(Fact { site, bounds: loose.sites()[site] }));
    frame
}
