//! Solving a puzzle, and settling whether its solution is the only one.
//!
//! ```
//! use shima_core::Puzzle;
//! use shima_core::solve::{Options, Solver, Verdict};
//!
//! let puzzle: Puzzle = "hashi/3/3/3g3i3g3".parse()?;
//! let mut solver = Solver::new(&puzzle, Options::default());
//! while !solver.run(100_000) {
//!     // Look at the clock here, or give up.
//! }
//! assert_eq!(solver.report().verdict, Verdict::Multiple);
//! # Ok::<(), shima_core::Error>(())
//! ```

mod event;
pub(crate) mod model;
mod recorder;
mod report;
mod search;
#[cfg(test)]
pub(crate) mod tests;

pub use event::{Candidate, Claim, Event};
pub use report::{Options, Report, Stats, Strategy, Verdict};

use self::recorder::{Listener, Recorder};
use self::search::Search;
use crate::hashi::model::HashiModel;
use crate::nurikabe::model::NurikabeModel;
use crate::{Kind, Position, Puzzle};

/// A search that can be paused, resumed and, by dropping it, cancelled.
pub struct Solver {
    options: Options,
    search: EitherSearch,
}

enum EitherSearch {
    Hashi(Search<HashiModel>),
    Nurikabe(Search<NurikabeModel>),
}

impl Solver {
    /// A search from the clues alone. No work is done until [`run`](Self::run).
    pub fn new(puzzle: &Puzzle, options: Options) -> Self {
        Self::starting(puzzle, Position::start(puzzle), options)
    }

    /// A search for the solutions that agree with a position.
    pub fn from_position(puzzle: &Puzzle, position: &Position, options: Options) -> Self {
        Self::starting(puzzle, position.clone(), options)
    }

    fn starting(puzzle: &Puzzle, position: Position, options: Options) -> Self {
        let search = match puzzle.kind() {
            Kind::Hashi => EitherSearch::Hashi(Search::new(puzzle, position)),
            Kind::Nurikabe => EitherSearch::Nurikabe(Search::new(puzzle, position)),
        };
        Self { options, search }
    }

    /// Searches for about `budget` units of work, and returns whether the search has ended.
    ///
    /// A million units take a few milliseconds. The search is the same on every platform, however it is sliced.
    pub fn run(&mut self, budget: u64) -> bool {
        self.advance(budget, &mut ())
    }

    /// As [`run`](Self::run), and appends what the search does to `events`.
    pub fn watch(&mut self, budget: u64, events: &mut Vec<Event>) -> bool {
        self.advance(budget, &mut Recorder { events, strategy: self.options.strategy })
    }

    fn advance(&mut self, budget: u64, listener: &mut (impl Listener<HashiModel> + Listener<NurikabeModel>)) -> bool {
        match &mut self.search {
            EitherSearch::Hashi(search) => search.run(self.options, budget, listener),
            EitherSearch::Nurikabe(search) => search.run(self.options, budget, listener),
        }
    }

    /// The units of work done so far.
    pub fn work(&self) -> u64 {
        match &self.search {
            EitherSearch::Hashi(search) => search.work(),
            EitherSearch::Nurikabe(search) => search.work(),
        }
    }

    /// What is known so far.
    pub fn report(&self) -> Report {
        match &self.search {
            EitherSearch::Hashi(search) => search.report(self.options),
            EitherSearch::Nurikabe(search) => search.report(self.options),
        }
    }
}

impl std::fmt::Debug for Solver {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter
            .debug_struct("Solver")
            .field("options", &self.options)
            .field("work", &self.work())
            .finish_non_exhaustive()
    }
}
