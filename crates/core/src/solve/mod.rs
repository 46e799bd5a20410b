//! Solving a puzzle, and settling whether its solution is the only one.

mod event;
mod report;

pub use event::{Candidate, Claim, Event};
pub use report::{Options, Report, Stats, Strategy, Verdict};

use crate::{Position, Puzzle};

/// A search that can be paused, resumed and, by dropping it, cancelled.
pub struct Solver {
    report: Report,
}

impl Solver {
    /// A search from the clues alone. No work is done until [`run`](Self::run).
    pub fn new(puzzle: &Puzzle, options: Options) -> Self {
        Self::from_position(puzzle, &Position::start(puzzle), options)
    }

    /// A search for the solutions that agree with a position.
    pub fn from_position(_puzzle: &Puzzle, _position: &Position, _options: Options) -> Self {
        Self { report: Report { verdict: Verdict::Unknown, solutions: Vec::new(), stats: Stats::default() } }
    }

    /// Searches for about `budget` units of work, and returns whether the search has ended.
    ///
    /// A million units take a few milliseconds. The same budgets give the same results on every platform.
    pub fn run(&mut self, _budget: u64) -> bool {
        true
    }

    /// As [`run`](Self::run), and appends what the search does to `events`.
    pub fn watch(&mut self, _budget: u64, _events: &mut Vec<Event>) -> bool {
        true
    }

    /// The units of work done so far.
    pub fn work(&self) -> u64 {
        0
    }

    /// What is known so far.
    pub fn report(&self) -> Report {
        self.report.clone()
    }
}
