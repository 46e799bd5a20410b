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
mod reason;
mod recorder;
mod report;
mod search;
mod sentences;
#[cfg(test)]
pub(crate) mod tests;
#[cfg(test)]
mod trace_tests;
pub(crate) mod unaided;

pub use event::{Candidate, Claim, Event};
pub use reason::{Argument, Reason, Rule, Trace};
pub use report::{Options, Report, Stats, Strategy, Switches, Verdict};
pub use sentences::clause_text;

use self::search::Search;
use self::unaided::Unaided;
use crate::hashi::model::HashiModel;
use crate::nurikabe::model::NurikabeModel;
use crate::task::SLICE;
use crate::{Kind, Position, Puzzle};

/// A search that can be paused, resumed and, by dropping it, cancelled.
pub struct Solver {
    options: Options,
    search: EitherSearch,
}

enum EitherSearch {
    Hashi(Search<HashiModel>),
    Nurikabe(Search<NurikabeModel>),
    Unaided(Search<Unaided>),
}

/// Evaluates an expression on whichever search it is.
macro_rules! either {
    ($subject:expr, $search:ident => $body:expr) => {
        match $subject {
            EitherSearch::Hashi($search) => $body,
            EitherSearch::Nurikabe($search) => $body,
            EitherSearch::Unaided($search) => $body,
        }
    };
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
            _ if !options.switches.propagation => EitherSearch::Unaided(Search::new(puzzle, position)),
            Kind::Hashi => EitherSearch::Hashi(Search::new(puzzle, position)),
            Kind::Nurikabe => EitherSearch::Nurikabe(Search::new(puzzle, position)),
        };
        Self { options, search }
    }

    /// Searches for about `budget` units of work, and returns whether the search has ended.
    ///
    /// A million units take a few milliseconds. The search is the same on every platform, however it is sliced.
    pub fn run(&mut self, budget: u64) -> bool {
        either!(&mut self.search, search => search.run(self.options, budget))
    }

    /// As [`run`](Self::run), and appends what the search does to `events`.
    pub fn watch(&mut self, budget: u64, events: &mut Vec<Event>) -> bool {
        // The reasons are dropped a slice at a time, so that they never pile up.
        let (mut left, mut traces) = (budget, Vec::new());
        loop {
            let ended = self.trace(left.min(SLICE), &mut traces);
            events.extend(traces.drain(..).filter(Trace::is_on_board).map(|trace| trace.event));
            left = left.saturating_sub(SLICE);
            if ended || left == 0 {
                return ended;
            }
        }
    }

    /// As [`watch`](Self::watch), with the reason for each event. The search is the same. Finding reasons counts against
    /// the budget, but not as the search's [work](Self::work).
    ///
    /// ```
    /// use shima_core::solve::{Options, Rule, Solver};
    ///
    /// let (mut solver, mut traces) = (Solver::new(&"hashi/3/1/1g1".parse()?, Options::default()), Vec::new());
    /// while !solver.trace(100_000, &mut traces) {}
    /// assert_eq!(traces[0].reason.as_ref().map(|reason| reason.rule()), Some(Rule::Degree));
    /// # Ok::<(), shima_core::Error>(())
    /// ```
    pub fn trace(&mut self, budget: u64, traces: &mut Vec<Trace>) -> bool {
        either!(&mut self.search, search => search.trace(self.options, budget, traces))
    }

    /// Once the search has started: how many events come before it has a model, and every [`Claim::Owner`] that the
    /// model starts out thinking possible.
    #[doc(hidden)] // For the page, which draws them.
    pub fn possible_owners(&self) -> Option<(u64, Vec<Claim>)> {
        either!(&self.search, search => search.possible_owners())
    }

    /// The units of work done so far.
    pub fn work(&self) -> u64 {
        either!(&self.search, search => search.work())
    }

    /// What is known so far.
    pub fn report(&self) -> Report {
        either!(&self.search, search => search.report(self.options))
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
