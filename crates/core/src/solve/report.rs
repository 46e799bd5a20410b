//! What to ask of the solver, and what it answers.

use serde::{Deserialize, Serialize};

use crate::Position;

/// How to search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Strategy {
    /// Clause learning, with restarts.
    #[default]
    Learning,
    /// The textbook method: propagate, branch where the fewest options are left, and backtrack one level at a time.
    Classic,
}

/// The parts of a search that can be switched off, to show what each is worth. All are on by default.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Switches {
    /// Whether the rules force marks. Without it, they only end a branch once the marks break them.
    pub propagation: bool,
    /// Whether the islands of Hashi, or the sea of Nurikabe, are checked for connection before the board is full.
    pub connectivity: bool,
    /// Whether [`Strategy::Classic`] guesses where the options are fewest. Without it, it takes the first open site.
    pub most_constrained: bool,
}

impl Default for Switches {
    fn default() -> Self {
        Self { propagation: true, connectivity: true, most_constrained: true }
    }
}

/// The settings of a search. Start from `Options::default()`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// How to search.
    pub strategy: Strategy,
    /// Whether to stop at one solution, leaving uniqueness unsettled.
    pub first: bool,
    /// Which parts of the search are on.
    pub switches: Switches,
}

impl Options {
    /// These options with another strategy.
    pub fn strategy(self, strategy: Strategy) -> Self {
        Self { strategy, ..self }
    }

    /// These options, stopping at one solution or not.
    pub fn first(self, first: bool) -> Self {
        Self { first, ..self }
    }

    /// These options with other switches.
    pub fn switches(self, switches: Switches) -> Self {
        Self { switches, ..self }
    }
}

/// How many solutions a puzzle has, as far as is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// Exactly one, proved.
    Unique,
    /// At least two.
    Multiple,
    /// None, proved.
    None,
    /// At least one; uniqueness is not settled.
    Solved,
    /// The search has found nothing yet.
    Unknown,
}

impl Verdict {
    /// The name that JSON uses.
    pub fn name(self) -> &'static str {
        match self {
            Self::Unique => "unique",
            Self::Multiple => "multiple",
            Self::None => "none",
            Self::Solved => "solved",
            Self::Unknown => "unknown",
        }
    }
}

/// What a search has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Stats {
    /// Guesses.
    pub decisions: u64,
    /// Dead ends.
    pub conflicts: u64,
    /// Values that were forced.
    pub propagations: u64,
}

/// A search's answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Report {
    /// How many solutions there are.
    pub verdict: Verdict,
    /// The solutions found: at most two, all different.
    pub solutions: Vec<Position>,
    /// The effort.
    pub stats: Stats,
}
